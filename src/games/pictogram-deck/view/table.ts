import { html, nothing, type TemplateResult } from 'lit';
import { vars } from '../../../frame/directives.js';
import { soundOnIcon } from '../../../frame/icons.js';
import { isCleared, MISMATCH_MS, pairsIn, TEAMS, type MatchingState } from '../rules/matching.js';
import { cardButton, type Table } from './card.js';
import { finale } from './finale.js';
import { garland } from './garland.js';
import { spotlight } from './spotlight.js';

/** The squarest grid that holds the cards: its short side runs across a screen held upright. */
function gridFor(cards: number): { short: number; long: number } {
  const short = Math.floor(Math.sqrt(cards));
  return { short, long: Math.ceil(cards / short) };
}

export function progressInWords(state: MatchingState): string {
  return `${state.found.length} of ${pairsIn(state)} pairs found.`;
}

function rivals({ tallies, turn }: MatchingState): TemplateResult {
  return html`<div class="rivals">
    ${tallies.map((pairs, player) => html`<p aria-current=${player === turn}>${TEAMS[player]} <b>${pairs}</b></p>`)}
  </div>`;
}

function invitation({ options, soundOn, toggleSound }: Table): TemplateResult {
  return options.mode === 'sound' && !soundOn
    ? html`<button part="button" class="button" @click=${toggleSound}>${soundOnIcon}Turn sound on</button>`
    : html`<p class="nudge">Find a pair!</p>`;
}

export function table(board: Table): TemplateResult {
  const { state } = board;
  const shown = state.cards.find(({ character }) => character === state.shown);
  return html`<div class="table" ${vars({ ...gridFor(state.cards.length), mismatch: `${MISMATCH_MS}ms` })}>
      <div class="side">
        ${state.tallies.length > 1 ? rivals(state) : garland(state.found.length, pairsIn(state), progressInWords(state))}
        <div class="scroll">${shown ? spotlight(shown, state.shownAt) : invitation(board)}</div>
      </div>
      <div class="cards" role="group" aria-label="Cards">
        ${state.cards.map((card, place) => cardButton(board, card, place))}
      </div>
    </div>
    ${isCleared(state) && !state.over ? finale() : nothing}`;
}
