import type { Board, Ending, Finish, KeyPress, Mode } from '../../../frame/game.js';
import { helpIcon, tickIcon } from '../../../frame/icons.js';
import { lantern } from '../art/ornaments.js';
import { sampleFace, samplePicture, sideBySide } from '../art/samples.js';
import { poolOf } from '../content/sets.js';
import type { PictogramOptions } from '../options.js';
import {
  questionOf,
  reviewRules,
  sayQuestion,
  type ReviewMove,
  type ReviewSetup,
  type ReviewState,
} from '../rules/review.js';
import { farewell } from '../view/ending.js';
import { reviewView } from '../view/review.js';

export const review: Mode<PictogramOptions, ReviewSetup, ReviewState, ReviewMove> = {
  label: 'Quiz',
  picture: helpIcon,
  howTo: [
    {
      picture: sideBySide(sampleFace('山'), samplePicture(helpIcon)),
      text: 'Do you remember this character?',
    },
    { picture: sideBySide(samplePicture(tickIcon)), text: 'Tap the answer, or press 1, 2, 3 or 4.' },
    { picture: sideBySide(lantern, lantern), text: 'Tricky ones come back until you know them.' },
  ],
  scoreUnit: 'points',
  rules: reviewRules,
  prepare: (options: PictogramOptions): ReviewSetup => ({
    pool: poolOf(options),
    known: poolOf({ ...options, set: 'random' }),
    level: options.level,
  }),
  view: reviewView,
  describe: (state: ReviewState): string => sayQuestion(questionOf(state)),
  speaks: ({ questions }: ReviewState): string[] => questions.map(({ card }) => card.pinyin),
  moveForKey({ key }: KeyPress, state: ReviewState): ReviewMove | undefined {
    const choice = questionOf(state).choices[Number(key) - 1];
    return choice && { pick: choice.character };
  },
  ending: (board: Board<PictogramOptions, ReviewState, ReviewMove>, { score, stars }: Finish): Ending => ({
    title: stars > 1 ? 'Good fortune!' : 'Good try!',
    message: `You remembered ${score} of ${board.state.marks.length}.`,
    detail: farewell(board),
  }),
};
