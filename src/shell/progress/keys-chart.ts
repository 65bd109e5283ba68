import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from '../../games/type-invaders/content/characters.js';
import { rowsOf, type Key, type LayoutId } from '../../games/type-invaders/content/layouts.js';
import { madeOn } from '../../games/type-invaders/rules/keystrokes.js';
import { asList, tally, tile, type Statuses } from './marks.js';
import type { Trends } from './report.js';
import { trendChart } from './trend-chart.js';

function keysChart(statuses: Statuses, layout: LayoutId): TemplateResult {
  const rows = rowsOf(layout);
  const keyboard = (layer: keyof Key, label: string): TemplateResult =>
    html`<div class="keyboard" role="img" aria-label=${label}>
      ${rows.map((row) => html`<div>${row.map((key) => tile(key[layer], statuses.get(key[layer])))}</div>`)}
    </div>`;
  const hasUsedShift = rows.flat().some(({ shifted }) => statuses.has(shifted));
  return html`${keyboard('plain', 'Heat map of the keyboard')}
  ${
    hasUsedShift
      ? html`<h3>With Shift</h3>
          ${keyboard('shifted', 'Heat map of the keyboard with Shift')}`
      : nothing
  }
  ${tally(statuses)} ${asList('Keys', statuses, nameOf)}`;
}

/** A phone teaches where keys are, not touch typing, so the two have charts of their own. */
export function typingCharts(
  statuses: Statuses,
  layout: LayoutId,
  trends: Trends | null | undefined,
): unknown {
  const entries = [...statuses].map(([item, status]) => ({ item, status }));
  return [false, true].map((touch) => {
    const own = new Map(madeOn(touch, entries).map(({ item, status }) => [item, status]));
    if (own.size === 0) return nothing;
    return html`<h3>${touch ? 'On a touch screen' : 'On a real keyboard'}</h3>
      ${keysChart(own, layout)}
      ${trendChart('Speed', 'words a minute', touch ? trends?.touchSpeeds : trends?.speeds)}`;
  });
}
