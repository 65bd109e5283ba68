import { levelOption, listOf, oneOf, someOf, type GameOptions, type OptionsOf } from '../../frame/options.js';
import { signPicture } from './art/signs.js';
import { TABLES, usesTables, type Operation } from './rules/facts.js';

export interface BalloonOptions extends GameOptions {
  mode: 'classic';
  operation: Operation;
  tables: string;
  upTo: number;
  questions: number;
}

export const options: OptionsOf<BalloonOptions> = {
  operation: oneOf<Operation, BalloonOptions>({
    label: 'Sums',
    featured: true,
    byDefault: (): Operation => 'multiply',
    choices: [
      { value: 'add', label: 'Add', picture: signPicture('add') },
      {
        value: 'subtract',
        label: 'Take away',
        picture: signPicture('subtract'),
      },
      { value: 'multiply', label: 'Times', picture: signPicture('multiply') },
      { value: 'divide', label: 'Divide', picture: signPicture('divide') },
    ],
  }),
  level: levelOption(),
  tables: someOf<BalloonOptions>({
    label: 'Times tables',
    applies: ({ operation }) => usesTables(operation),
    values: TABLES,
    presets: [
      { value: '2 5 10', label: '2, 5 and 10' },
      { value: listOf(TABLES), label: 'All' },
    ],
  }),
  upTo: oneOf<number, BalloonOptions>({
    label: 'Numbers up to',
    applies: ({ operation }) => !usesTables(operation),
    choices: [
      { value: 10, label: '10' },
      { value: 20, label: '20' },
      { value: 50, label: '50' },
      { value: 100, label: '100' },
    ],
  }),
  questions: oneOf<number, BalloonOptions>({
    label: 'Questions',
    choices: [
      { value: 10, label: '10' },
      { value: 20, label: '20' },
    ],
  }),
};
