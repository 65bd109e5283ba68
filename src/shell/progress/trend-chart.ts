import { html, nothing, type TemplateResult } from 'lit';
import { amountOf } from '../../core/wording.js';
import { vars } from '../../frame/directives.js';
import type { Point } from './trends.js';

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** Bars over time, each with its figure. `unit` is plural. */
export function trendChart(
  title: string,
  unit: string,
  points: readonly Point[] = [],
): TemplateResult | typeof nothing {
  const [first, latest] = [points[0], points.at(-1)];
  if (!first || !latest) return nothing;
  const highest = Math.max(1, ...points.map(({ value }) => value));
  const bars = points.map(
    ({ value }) =>
      html`<span ${vars({ share: value / highest })}>${value < 10 ? value : Math.round(value)}</span>`,
  );
  return html`<h3>${title}: ${amountOf(latest.value, unit)}</h3>
    <div role="img" aria-label="${title} over time, from ${first.value} to ${amountOf(latest.value, unit)}">
      <div class="bars">${bars}</div>
      <p class="dates note">
        <span>${dates.format(first.at)}</span>
        <span>${first === latest ? 'Each day adds a bar' : dates.format(latest.at)}</span>
      </p>
    </div>
    <details>
      <summary>${title} as a list</summary>
      <dl>
        ${points.map(
          ({ at, value }) =>
            html`<dt>${dates.format(at)}</dt>
              <dd>${amountOf(value, unit)}</dd>`,
        )}
      </dl>
    </details>`;
}
