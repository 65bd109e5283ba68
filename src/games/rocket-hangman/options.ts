import type { Entry } from '../../core/words.js';
import { levelOption, oneOf, type GameOptions, type OptionsOf } from '../../frame/options.js';
import { wordsOption } from '../../frame/words-option.js';
import { themePicture } from './art/worlds.js';
import type { Theme } from './content/words.js';

export interface RocketOptions extends GameOptions {
  mode: 'classic' | 'duel';
  words: Entry[];
  theme: Theme;
  keyboard: 'abc' | 'qwerty';
}

export const options: OptionsOf<RocketOptions> = {
  level: levelOption(),
  words: wordsOption(({ mode }) => mode === 'classic'),
  theme: oneOf<Theme, RocketOptions>({
    label: 'Theme',
    featured: true,
    applies: ({ mode, words }) => mode === 'classic' && words.length === 0,
    choices: [
      { value: 'space', label: 'Space', picture: themePicture('space') },
      { value: 'dinosaurs', label: 'Dinosaurs', picture: themePicture('dinosaurs') },
      { value: 'volcanoes', label: 'Volcanoes', picture: themePicture('volcanoes') },
      { value: 'animals', label: 'Animals', picture: themePicture('animals') },
      { value: 'years-3-4', label: 'Years 3–4', picture: themePicture('years-3-4') },
      { value: 'years-5-6', label: 'Years 5–6', picture: themePicture('years-5-6') },
    ],
  }),
  keyboard: oneOf<RocketOptions['keyboard'], RocketOptions>({
    label: 'Keys',
    cosmetic: true,
    choices: [
      { value: 'abc', label: 'ABC' },
      { value: 'qwerty', label: 'QWERTY' },
    ],
  }),
};
