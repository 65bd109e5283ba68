import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../../../frame/game.js';
import { playIcon, restartIcon } from '../../../frame/icons.js';
import type { PictogramOptions } from '../options.js';
import { taskOf, type WritingMove, type WritingState } from '../rules/writing.js';
import { garland } from './garland.js';
import { pad } from './pad.js';
import { characterOf, spotlight } from './spotlight.js';

type WritingBoard = Board<PictogramOptions, WritingState, WritingMove>;

function buttons({ state, play }: WritingBoard): TemplateResult | typeof nothing {
  const button = (look: string, move: WritingMove, face: unknown): TemplateResult =>
    html`<button part="button" class="button ${look}" @click=${(): void => play(move)}>${face}</button>`;
  if (state.stage === 'watching')
    return button('main', 'next', [playIcon, taskOf(state).strokes > 0 ? 'My turn' : 'Next']);
  if (state.stage !== 'tracing') return nothing;
  return html`${button('', 'watch', [restartIcon, 'Watch'])}${button('', 'next', 'Draw one for me')}`;
}

export function writingView(board: WritingBoard): TemplateResult {
  const { state, options, paused, play } = board;
  const { card, character, strokes } = taskOf(state);
  const { index, stage, tasks } = state;
  const finished = index + Number(stage === 'admiring' || stage === 'over');
  const paper =
    strokes > 0
      ? html`<canvas
          role="img"
          aria-label="${character}: ${state.done} of ${strokes} strokes"
          ${pad({ state, outline: options.level !== 'hard', paused, play })}
        ></canvas>`
      : html`${characterOf({ ...card, character })}<small>No stroke order for this one</small>`;
  return html`<div class="desk writing">
    ${garland(finished, tasks.length, `Character ${index + 1} of ${tasks.length}`)}
    <div class="scroll" part="prompt">${spotlight(card, finished)}</div>
    <div class="easel"><div class="squared ${stage}">${paper}</div></div>
    <div class="actions">${buttons(board)}</div>
  </div>`;
}
