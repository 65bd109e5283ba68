import type { Level } from '../../../core/rules.js';
import type { Mode, Occasion } from '../../../frame/game.js';
import { icon } from '../../../frame/icons.js';
import type { Tune } from '../../../frame/sound/notes.js';
import { firePicture } from '../art/how-to.js';
import { restPicture, unlockPicture } from '../art/lesson-how-to.js';
import { loadWords } from '../content/words.js';
import { march } from '../music.js';
import type { TypeInvadersOptions } from '../options.js';
import { instructionFor, lessonRules, type LessonSetup, type LessonState } from '../rules/lessons.js';
import type { TypingMove } from '../rules/typing.js';
import { moveForKey } from '../view/keys.js';
import { lessonEnding } from '../view/lesson-result.js';
import { lessonView } from '../view/lessons.js';

/** 6, 12 and 20 words a minute. */
const QUICK_MS: Record<Level, number> = { easy: 2000, medium: 1000, hard: 600 };

export const lessons: Mode<TypeInvadersOptions, LessonSetup, LessonState, TypingMove> = {
  label: 'Lessons',
  picture: icon('M3 6h18v12H3zm4 4h.01M12 10h.01M17 10h.01M8 14.5h8'),
  howTo: [
    { picture: restPicture, text: 'Rest your pointing fingers on the two bumpy keys.' },
    { picture: firePicture, text: 'Type each word with the finger that lights up.' },
    { picture: unlockPicture, text: 'Type smoothly to win a new key!' },
  ],
  scoreUnit: 'points',
  rules: lessonRules,
  prepare: async ({ level, layout }: TypeInvadersOptions, { input }: Occasion): Promise<LessonSetup> => ({
    layout,
    quickMs: QUICK_MS[level],
    dictionary: await loadWords(),
    touch: input === 'touch',
  }),
  view: lessonView,
  describe: (state: LessonState): string =>
    `Words to go: ${state.words.length - state.wordIndex}. ${instructionFor(state)}`,
  moveForKey,
  ending: lessonEnding,
  music: ({ wordIndex, words }: LessonState): Tune => march(wordIndex / words.length),
};
