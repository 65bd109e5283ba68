import { html, type TemplateResult } from 'lit';
import { vars } from '../../../frame/directives.js';
import { colourAt } from '../art/balloon.js';

/** Multiples of these spread evenly between 0 and 1 without ever lining up, so they look scattered. */
const GOLDEN_RATIO = 1.618;
const SILVER_RATIO = 2.414;

function scatter(index: number): Record<string, number> {
  return {
    across: (index * GOLDEN_RATIO) % 1,
    luck: (index * SILVER_RATIO) % 1,
  };
}

/** Bits of a popped balloon. */
export function scraps(count: number): TemplateResult[] {
  return Array.from({ length: count }, (_, index) => html`<i class="scrap" ${vars(scatter(index))}></i>`);
}

export function confetti(): TemplateResult {
  const pieces = Array.from(
    { length: 48 },
    (_, index) => html`<i class=${colourAt(index)} ${vars(scatter(index))}></i>`,
  );
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
