import type { Level } from '../../../core/rules.js';
import type { Mode } from '../../../frame/game.js';
import { copyPicture, growPicture, watchPicture } from '../art/how-to.js';
import type { SimonOptions } from '../options.js';
import { classicRules, type ClassicState } from '../rules/classic.js';
import type { Colour } from '../rules/colours.js';
import { explain } from '../rules/toy.js';
import { boardView } from '../view/board.js';
import { ending } from '../view/ending.js';
import { colourForKey } from '../view/keys.js';

export const classic: Mode<SimonOptions, Level, ClassicState, Colour> = {
  label: 'Classic',
  howTo: [
    { picture: watchPicture, text: 'Watch the pads light up and sing.' },
    { picture: copyPicture, text: 'Copy them in order. Tap, or press G, R, Y and B.' },
    { picture: growPicture, text: 'The tune grows by one. Reach 8 for a medal!' },
  ],
  scoreUnit: 'rounds',
  rules: classicRules,
  prepare: ({ level }: SimonOptions): Level => level,
  view: boardView,
  describe: ({ miss, sequence }: ClassicState): string =>
    miss ? explain(miss) : `Round ${sequence.length}. Listen.`,
  moveForKey: colourForKey,
  ending,
};
