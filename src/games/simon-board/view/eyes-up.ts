import { html, nothing, type TemplateResult } from 'lit';
import { onPress } from '../../../frame/directives.js';
import type { Board } from '../../../frame/game.js';
import { earIcon, handIcon } from '../art/symbols.js';
import { voiceIcons } from '../art/voices.js';
import type { SimonOptions } from '../options.js';
import { colours, type Colour } from '../rules/colours.js';
import { lessonDue, voices, type EyesUpMove } from '../rules/eyes-up.js';
import type { Tally } from '../rules/tally.js';
import { padKeys } from './keys.js';
import { prompts, type Prompt } from './prompt.js';

type EyesUpBoard = Board<SimonOptions, Tally, EyesUpMove>;

export function eyesUpView(board: EyesUpBoard): TemplateResult {
  const { picture, words } = promptFor(board.state);
  return html`<div class="ears">
    <div class="corners" ?inert=${!board.soundOn}>${colours.map((colour) => corner(board, colour))}</div>
    ${board.soundOn ? html`<p class="call" part="prompt">${picture}<span>${words}</span></p>` : askForSound(board)}
  </div>`;
}

function promptFor(state: Tally): Prompt {
  const due = lessonDue(state);
  if (due) return { picture: voiceIcons[due], words: `Tap the ${voices[due]}` };
  if (state.stage !== 'showing') return prompts[state.stage];
  return state.completed === 0 ? { picture: earIcon, words: 'Look outside. Listen!' } : prompts.learning;
}

/** The sequence itself is never lit, so there is no reason to look down. */
function corner({ state, play }: EyesUpBoard, colour: Colour): TemplateResult {
  const { stage, miss, light } = state;
  const lit = stage !== 'showing' && (miss?.wanted ?? light?.colour) === colour;
  return html`<button
    class="corner ${colour} ${lit ? 'lit' : ''}"
    part=${lit ? 'choice lit' : 'choice'}
    aria-label="${colour} ${voices[colour]}"
    aria-keyshortcuts=${padKeys[colour].join(' ')}
    ${onPress(() => play(colour))}
  >
    ${voiceIcons[colour]}<span>${voices[colour]}</span>
    ${lessonDue(state) === colour ? html`<i class="pointer">${handIcon}</i>` : nothing}
  </button>`;
}

function askForSound({ quiet, toggleSound, play }: EyesUpBoard): TemplateResult {
  const turnOn = (): void => {
    toggleSound();
    play('again');
  };
  return html`<div class="card" role="status">
    ${earIcon}
    <p><b>This game needs sound</b></p>
    ${
      quiet
        ? html`<p>Quiet is on. Ask a grown-up to turn it off, or choose another game.</p>`
        : html`<button part="button" class="button main" @click=${turnOn}>Turn sound on</button>`
    }
  </div>`;
}
