import { html, type TemplateResult } from 'lit';
import { flyingBadge, groundedBadge, heart } from '../art/badges.js';
import { livesLeft, type Puzzle } from '../rules/puzzle.js';
import { sayLives } from '../rules/speech.js';

export interface Totals {
  won: number;
  lost: number;
}

export function livesView(puzzle: Puzzle): TemplateResult {
  const left = livesLeft(puzzle);
  const hearts = Array.from(
    { length: puzzle.startingLives },
    (_, index) => html`<svg class=${index < left ? 'life' : 'life spent'} viewBox="0 0 24 24">${heart}</svg>`,
  );
  return html`<div class="lives" role="img" aria-label=${sayLives(puzzle)}>${hearts}</div>`;
}

function totalView(badge: TemplateResult, count: number, name: string): TemplateResult {
  const noun = count === 1 ? name : `${name}s`;
  return html`<span class="total" role="img" aria-label="${count} ${noun}">
    ${badge}<b>${count}</b><small>${noun}</small>
  </span>`;
}

export function totalsView({ won, lost }: Totals): TemplateResult {
  return html`<div class="totals">
    ${totalView(flyingBadge, won, 'blast-off')} ${totalView(groundedBadge, lost, 'grounding')}
  </div>`;
}
