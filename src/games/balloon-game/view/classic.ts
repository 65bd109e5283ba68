import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../../../frame/game.js';
import { hedgehog, type Mood } from '../art/hedgehog.js';
import { victoryFlight } from '../art/hero.js';
import type { BalloonOptions } from '../options.js';
import { HEARTS, isFinale, type ClassicMove, type ClassicState } from '../rules/classic.js';
import { isSolved, type Question } from '../rules/question.js';
import { balloons } from './balloons.js';
import { bunting, hearts } from './progress.js';
import { prompt } from './prompt.js';
import { confetti } from './scraps.js';

export type ClassicBoard = Board<BalloonOptions, ClassicState, ClassicMove>;

function moodAt(question: Question): Mood {
  if (isSolved(question)) return 'cheering';
  return question.picked.length > 0 ? 'worried' : 'watching';
}

export function classicView({ state, options, play }: ClassicBoard): TemplateResult {
  const { question, index } = state;
  const revealed = state.hearts === 0;
  const mood = moodAt(question);
  const pick = (value: number): void => play({ type: 'pick', value });
  return html`<div class="fair">
    ${keyed(question.picked.length, html`<svg class="hedgehog ${mood}" viewBox="0 0 100 100" aria-hidden="true">${hedgehog(mood)}</svg>`)}
    ${bunting(state.marks, index, state.plan.items.length)}
    ${prompt(question.fact, revealed || isSolved(question))}
    ${balloons({ question, index, revealed, typed: state.typing?.digits ?? '', pick })}
    ${hearts(state.hearts, HEARTS[options.level])}
    ${
      isFinale(state) && !revealed
        ? html`<div class="lift-off">${victoryFlight()}</div>
            ${confetti()}`
        : nothing
    }
  </div>`;
}
