import { html, nothing, type TemplateResult } from 'lit';
import { vars } from '../../../frame/directives.js';
import { lantern } from '../art/ornaments.js';
import { isCleared, MISMATCH_MS, pairsIn, type State } from '../rules/classic.js';
import { cardButton, type Table } from './card.js';
import { finale } from './finale.js';

/** The squarest grid that the cards fill: its short side runs across a screen held upright. */
function gridFor(cards: number): { short: number; long: number } {
  let short = Math.floor(Math.sqrt(cards));
  while (cards % short !== 0) short--;
  return { short, long: cards / short };
}

/** A lantern for each pair, lit when it is found. */
function garland(state: State): TemplateResult {
  const lanterns = Array.from(
    { length: pairsIn(state) },
    (_, index) => html`<span class=${index < state.found.length ? 'alight' : 'unlit'}>${lantern}</span>`,
  );
  return html`<div class="garland" role="img" aria-label=${progressInWords(state)}>${lanterns}</div>`;
}

export function progressInWords(state: State): string {
  return `${state.found.length} of ${pairsIn(state)} pairs found.`;
}

export function table(board: Table): TemplateResult {
  const { state } = board;
  return html`<div class="table" ${vars({ ...gridFor(state.cards.length), mismatch: `${MISMATCH_MS}ms` })}>
      ${garland(state)}
      <div class="cards" role="group" aria-label="Cards">
        ${state.cards.map((card, place) => cardButton(board, card, place))}
      </div>
    </div>
    ${isCleared(state) && !state.over ? finale() : nothing}`;
}
