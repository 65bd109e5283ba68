import { html, svg, type TemplateResult } from 'lit';
import type { Card } from '../rules/deck.js';

/** Two rows of small cards, a column for each pair. */
export function pairsPicture(pairs: number): TemplateResult {
  const columns = Array.from({ length: pairs }, (_, pair) => svg`<path d="M${pair * 5 + 2.5} 5v4m0 6v4" />`);
  return html`<svg
    viewBox="0 0 ${pairs * 5} 24"
    stroke="currentColor"
    stroke-width="3.6"
    stroke-linecap="round"
    aria-hidden="true"
  >
    ${columns}
  </svg>`;
}

/** A set's first few characters. */
export function setPicture(cards: readonly Card[]): TemplateResult {
  const taste = cards.slice(0, 3).map(({ character }) => character);
  return html`<span class="taste" lang="zh-Hans" aria-hidden="true">${taste.join('')}</span>`;
}
