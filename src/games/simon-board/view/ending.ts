import { html, nothing, type TemplateResult } from 'lit';
import type { Ending, Finish } from '../../../frame/game.js';
import { crossIcon, tickIcon } from '../../../frame/icons.js';
import { medalArt } from '../art/medal.js';
import { singerTile } from '../art/singers.js';
import type { SimonOptions } from '../options.js';
import type { Colour } from '../rules/colours.js';
import { bestMedal, nextMedal } from '../rules/medals.js';
import type { SoloBoard } from './board.js';
import { replayView } from './replay.js';

export function ending(board: SoloBoard, finish: Finish): Ending {
  const { miss } = board.state;
  const medal = bestMedal(finish.score);
  return {
    title: titleFor(finish),
    message: finish.score === 0 ? firstTip(board.options) : messageFor(finish.score),
    detail: html`<div class="recap">
        ${miss?.pressed ? padRecap('You pressed', miss.pressed, false) : nothing}
        ${miss ? padRecap(miss.pressed ? 'It was' : 'Time ran out. It was', miss.wanted, true) : nothing}
        ${
          medal
            ? html`<p>
                ${medalArt(medal)}<span>You won <b>${medal.name}</b></span>
              </p>`
            : nothing
        }
      </div>
      ${replayView(board)}`,
  };
}

function titleFor({ outcome, score, personalBest }: Finish): string {
  if (outcome === 'won') return 'You beat Simon!';
  if (score === 0) return 'Good try!';
  return personalBest ? 'Your longest tune!' : 'Well remembered!';
}

function firstTip({ mode }: SimonOptions): string {
  return mode === 'eyes-up'
    ? 'Listen, then tap that sound’s corner.'
    : 'Watch the light, then press the same pad.';
}

function messageFor(score: number): string {
  const next = nextMedal(score);
  return next ? `Just ${next.rounds - score} more for the ${next.name} medal.` : 'What a marvellous memory!';
}

function padRecap(words: string, colour: Colour, right: boolean): TemplateResult {
  return html`<p>
    ${singerTile(colour, right)}
    <span class="mark ${right ? 'right' : 'wrong'}">${right ? tickIcon : crossIcon}</span>
    <span>${words} <b>${colour}</b></span>
  </p>`;
}
