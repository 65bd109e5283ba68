import type { Game } from '../../frame/game.js';
import { levelForYear } from '../../frame/options.js';
import { hero } from './art/hero.js';
import { scene } from './art/scene.js';
import { classic } from './modes/classic.js';
import { options, type SimonOptions } from './options.js';
import { poster } from './poster.js';
import { sounds } from './sounds.js';
import { boardStyles } from './styles/board.js';
import { medalStyles } from './styles/medals.js';
import { padStyles } from './styles/pads.js';
import { pictureStyles } from './styles/pictures.js';
import { sceneStyles } from './styles/scene.js';
import { toyStyles } from './styles/toy.js';

export const game: Game<SimonOptions> = {
  poster,
  options,
  optionsForYear: (year: number): Partial<SimonOptions> => ({ level: levelForYear(year, 3, 6) }),
  modes: { classic },
  scene,
  hero,
  sounds,
  fonts: [],
  styles: [sceneStyles, boardStyles, toyStyles, padStyles, medalStyles, pictureStyles],
};
