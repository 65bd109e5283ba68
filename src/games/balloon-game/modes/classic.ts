import { html, nothing } from 'lit';
import type { Ending, Finish, KeyPress, Mode } from '../../../frame/game.js';
import { numbersIn } from '../../../frame/options.js';
import { hedgehog } from '../art/hedgehog.js';
import { missPicture, popPicture, readPicture } from '../art/how-to.js';
import type { BalloonOptions } from '../options.js';
import {
  classicRules,
  sayHearts,
  type ClassicMove,
  type ClassicSetup,
  type ClassicState,
} from '../rules/classic.js';
import { sayQuestion } from '../rules/question.js';
import { isTypingKey } from '../rules/typing.js';
import { classicView, type ClassicBoard } from '../view/classic.js';
import { sum } from '../view/prompt.js';

const POINTS_FOR_PRAISE = 4;

function ending({ state }: ClassicBoard, { score, personalBest, outcome }: Finish): Ending {
  const isPraised = score >= POINTS_FOR_PRAISE;
  const detail = html`<div class="farewell">
    <svg viewBox="0 0 100 100" aria-hidden="true">${hedgehog(isPraised ? 'cheering' : 'watching')}</svg>
    ${outcome === 'lost' ? html`<p class="sum">${sum(state.question.fact, true)}</p>` : nothing}
  </div>`;
  if (!isPraised)
    return {
      title: 'Good try!',
      message: 'Every go makes these sums a little easier.',
      detail,
    };
  const message = `You popped ${score} of ${state.plan.items.length} on the first try.`;
  return { title: personalBest ? 'Your best yet!' : 'Well done!', message, detail };
}

export const classic: Mode<BalloonOptions, ClassicSetup, ClassicState, ClassicMove> = {
  label: 'Classic',
  howTo: [
    { picture: readPicture, text: 'Look at the sum. Take your time.' },
    {
      picture: popPicture,
      text: 'Pop the answer! Tap it or type it.',
    },
    { picture: missPicture, text: 'A wrong balloon costs a heart. Try again!' },
  ],
  scoreUnit: 'points',
  rules: classicRules,
  prepare: ({ level, operation, tables, upTo, questions }: BalloonOptions): ClassicSetup => ({
    level,
    operation,
    tables: numbersIn(tables),
    upTo,
    questions,
  }),
  view: classicView,
  describe: (state: ClassicState): string =>
    `Question ${state.index + 1} of ${state.plan.items.length}. ${sayHearts(state)} ${sayQuestion(state.question)}`,
  moveForKey: ({ key }: KeyPress, { typing }: ClassicState): ClassicMove | undefined =>
    isTypingKey(key, typing) ? { type: 'key', key } : undefined,
  ending,
};
