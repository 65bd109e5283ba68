import { levelOption, type GameOptions, type OptionsOf } from '../../frame/options.js';

export interface SimonOptions extends GameOptions {
  mode: 'classic';
}

export const options: OptionsOf<SimonOptions> = { level: levelOption() };
