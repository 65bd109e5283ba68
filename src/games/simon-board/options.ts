import { levelOption, oneOf, type GameOptions, type OptionsOf } from '../../frame/options.js';

export interface SimonOptions extends GameOptions {
  mode: 'classic' | 'reverse' | 'party' | 'eyes-up';
  players: number;
}

export const options: OptionsOf<SimonOptions> = {
  // A child who is not looking cannot see a clock, so eyes-up has one gentle pace.
  level: levelOption(({ mode }) => mode !== 'eyes-up'),
  players: oneOf<number, SimonOptions>({
    label: 'Players',
    featured: true,
    applies: ({ mode }) => mode === 'party',
    choices: [
      { value: 2, label: '2 players' },
      { value: 3, label: '3 players' },
      { value: 4, label: '4 players' },
    ],
  }),
};
