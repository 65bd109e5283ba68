import { html, nothing, type TemplateResult } from 'lit';
import type { Level } from '../../../core/rules.js';
import { onPress, vars } from '../../../frame/directives.js';
import type { Board } from '../../../frame/game.js';
import { tickIcon } from '../../../frame/icons.js';
import { medallion } from '../art/ornaments.js';
import type { PictogramOptions } from '../options.js';
import { showsMismatch, type Move, type State } from '../rules/classic.js';
import { inWords, type Card } from '../rules/deck.js';

export type Table = Board<PictogramOptions, State, Move>;

type Side = 'down' | 'up' | 'mismatched' | 'matched';

interface Help {
  pinyin: boolean;
  meaning: boolean;
}

const ALL_HELP: Help = { pinyin: true, meaning: true };
const HELP_BEFORE_A_MATCH: Record<Level, Help> = {
  easy: ALL_HELP,
  medium: { pinyin: true, meaning: false },
  hard: { pinyin: false, meaning: false },
};

/** Each pair takes the next colour as it is found. Neighbours in the list are far apart. */
const HUES = [145, 42, 205, 335, 85, 265, 18, 178, 300, 228];

function sideOf(state: State, { character }: Card, place: number): Side {
  if (state.found.includes(character)) return 'matched';
  if (!state.open.includes(place)) return 'down';
  return showsMismatch(state) ? 'mismatched' : 'up';
}

function labelOf(card: Card, side: Side): string {
  if (side === 'down') return 'face down';
  return side === 'matched' ? `${inWords(card)}, matched` : inWords(card);
}

function writing({ character, pinyin, meaning }: Card, help: Help): TemplateResult {
  return html`<span class="character" lang="zh-Hans">${character}</span>
    <span class="gloss">
      ${help.pinyin ? html`<span class="pinyin" lang="zh-Latn-pinyin">${pinyin}</span>` : nothing}
      ${help.meaning ? html`<span class="meaning">${meaning}</span>` : nothing}
    </span>`;
}

export function cardButton({ state, options, play }: Table, card: Card, place: number): TemplateResult {
  const side = sideOf(state, card, place);
  const matched = side === 'matched';
  const help = matched ? ALL_HELP : HELP_BEFORE_A_MATCH[options.level];
  return html`<button
    part="choice"
    class="card ${side}"
    aria-label="Card ${place + 1} of ${state.cards.length}: ${labelOf(card, side)}"
    aria-disabled=${matched}
    ${vars({ place, hue: HUES[state.found.indexOf(card.character)] ?? 0 })}
    ${onPress(() => play({ flip: place }))}
  >
    <span class="lift">
      <span class="turner">
        <span class="card-back">${medallion}</span>
        <span class="card-face">
          ${side === 'down' ? nothing : writing(card, help)}
          ${matched ? html`<span class="seal">${tickIcon}</span>` : nothing}
        </span>
      </span>
    </span>
  </button>`;
}
