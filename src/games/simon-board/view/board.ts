import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../../../frame/game.js';
import type { SimonOptions } from '../options.js';
import type { ClassicState } from '../rules/classic.js';
import type { Colour } from '../rules/colours.js';
import { medalAt } from '../rules/medals.js';
import { medalCeremony, medalShelf } from './medals.js';
import { promptView } from './prompt.js';
import { toyView } from './toy.js';

export type ClassicBoard = Board<SimonOptions, ClassicState, Colour>;

export function boardView({ state, input, play }: ClassicBoard): TemplateResult {
  const medal = state.stage === 'cheering' ? medalAt(state.completed) : undefined;
  return html`<div class="table ${state.stage} by-${input}">
    ${promptView(state)} ${toyView(state, state.completed, play)} ${medalShelf(state.completed)}
    ${medal ? medalCeremony(medal) : nothing}
  </div>`;
}
