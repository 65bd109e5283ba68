import { html, nothing, type TemplateResult } from 'lit';
import type { Ending, Finish } from '../../../frame/game.js';
import { crossIcon, tickIcon } from '../../../frame/icons.js';
import { medalArt } from '../art/medal.js';
import { singerTile } from '../art/singers.js';
import { voiceIcons } from '../art/voices.js';
import type { SimonOptions } from '../options.js';
import type { Colour } from '../rules/colours.js';
import { voices } from '../rules/eyes-up.js';
import { bestMedal, nextMedal } from '../rules/medals.js';
import type { SoloBoard } from './board.js';
import { replayView } from './replay.js';

export function ending(board: SoloBoard, finish: Finish): Ending {
  const { miss } = board.state;
  const byEar = board.options.mode === 'eyes-up';
  const medal = bestMedal(finish.score);
  return {
    title: titleFor(finish),
    message: finish.score === 0 ? firstTip(board.options) : messageFor(finish.score),
    detail: html`<div class="encore">
      <div class="recap">
        ${miss?.pressed ? padRecap('You pressed', miss.pressed, false, byEar) : nothing}
        ${miss ? padRecap(miss.pressed ? 'It was' : 'Time ran out. It was', miss.wanted, true, byEar) : nothing}
        ${
          medal
            ? html`<p>
                ${medalArt(medal)}<span>You won <b>${medal.name}</b></span>
              </p>`
            : nothing
        }
      </div>
      ${replayView(board)}
    </div>`,
  };
}

function titleFor({ outcome, score, personalBest }: Finish): string {
  if (outcome === 'won') return 'You beat Simon!';
  if (score === 0) return 'Good try!';
  return personalBest ? 'Your longest tune!' : 'Well remembered!';
}

function firstTip({ mode }: SimonOptions): string {
  if (mode === 'eyes-up') return 'Listen, then tap that sound’s corner.';
  return mode === 'reverse' ? 'Watch, then start from the last light.' : 'Watch, then press the same pad.';
}

function messageFor(score: number): string {
  const next = nextMedal(score);
  return next ? `Just ${next.rounds - score} more for the ${next.name} medal.` : 'What a marvellous memory!';
}

function padRecap(words: string, colour: Colour, right: boolean, byEar: boolean): TemplateResult {
  return html`<p>
    ${byEar ? html`<i class="tile voice ${colour}">${voiceIcons[colour]}</i>` : singerTile(colour, right)}
    <span class="mark ${right ? 'right' : 'wrong'}">${right ? tickIcon : crossIcon}</span>
    <span>${words} <b>${byEar ? voices[colour] : colour}</b></span>
  </p>`;
}
