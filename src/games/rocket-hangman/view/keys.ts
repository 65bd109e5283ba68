import { html, nothing, type TemplateResult } from 'lit';
import { onPress } from '../../../frame/directives.js';
import type { Move } from '../rules/classic.js';
import { ALPHABET } from '../rules/letters.js';
import { outcomeOf, timesIn, type Puzzle } from '../rules/puzzle.js';

const VERDICTS = { hit: 'in the word', miss: 'not in the word' };

function keyView(puzzle: Puzzle, letter: string, play: (move: Move) => void): TemplateResult {
  const tried = puzzle.guesses.includes(letter);
  const verdict = timesIn(puzzle, letter) > 0 ? 'hit' : 'miss';
  // A spent key stays focusable, so that a keyboard player keeps their place.
  return html`<button
    part="choice"
    class="key ${tried ? verdict : ''}"
    aria-disabled=${tried || outcomeOf(puzzle) !== null}
    aria-label=${tried ? `${letter}, ${VERDICTS[verdict]}` : nothing}
    ${onPress((event) => play({ letter, tapped: event.type === 'pointerdown' }))}
  >
    ${letter}
  </button>`;
}

export function keysView(puzzle: Puzzle, play: (move: Move) => void): TemplateResult {
  return html`<div class="keys" role="group" aria-label="Letters">
    ${ALPHABET.map((letter) => keyView(puzzle, letter, play))}
  </div>`;
}
