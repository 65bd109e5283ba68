import { levelOption, type GameOptions, type OptionsOf } from '../../frame/options.js';

export interface RocketOptions extends GameOptions {
  mode: 'classic';
}

export const options: OptionsOf<RocketOptions> = { level: levelOption() };
