import { levelOption, oneOf, type Choice, type GameOptions, type OptionsOf } from '../../frame/options.js';
import { pairsPicture, setPicture } from './art/choices.js';
import { coin } from './art/ornaments.js';
import { sets } from './content/sets.js';

export interface PictogramOptions extends GameOptions {
  mode: 'classic';
  pairs: 4 | 6 | 8 | 10;
  set: string;
}

type Pairs = PictogramOptions['pairs'];

function pairsChoice(value: Pairs): Choice<Pairs> {
  return { value, label: `${value} pairs`, picture: pairsPicture(value) };
}

export const options: OptionsOf<PictogramOptions> = {
  level: levelOption(),
  pairs: oneOf<Pairs, PictogramOptions>({
    label: 'Pairs',
    featured: true,
    choices: [pairsChoice(4), pairsChoice(6), pairsChoice(8), pairsChoice(10)],
    byDefault: (): Pairs => 10,
  }),
  set: oneOf<string, PictogramOptions>({
    label: 'Characters',
    choices: [
      { value: 'random', label: 'Lucky dip', picture: coin },
      ...sets.map(({ name, cards }, index) => ({
        value: `${index + 1}`,
        label: name,
        picture: setPicture(cards),
      })),
    ],
  }),
};
