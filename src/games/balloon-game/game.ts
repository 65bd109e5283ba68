import { puffFont } from '../../frame/fonts.js';
import type { Game } from '../../frame/game.js';
import { levelForYear } from '../../frame/options.js';
import { hero } from './art/hero.js';
import { scene } from './art/scene.js';
import { classic } from './modes/classic.js';
import { options, type BalloonOptions } from './options.js';
import { poster } from './poster.js';
import { sounds } from './sounds.js';
import { artStyles } from './styles/art.js';
import { balloonStyles } from './styles/balloons.js';
import { boardStyles } from './styles/board.js';
import { fateStyles } from './styles/fates.js';
import { promptStyles } from './styles/prompt.js';
import { sceneStyles } from './styles/scene.js';
import { scrapStyles } from './styles/scraps.js';

export const game: Game<BalloonOptions> = {
  poster,
  options,
  optionsForYear: (year: number): Partial<BalloonOptions> => ({ level: levelForYear(year, 4) }),
  modes: { classic },
  scene,
  hero,
  sounds,
  fonts: [puffFont],
  styles: [sceneStyles, artStyles, boardStyles, promptStyles, balloonStyles, fateStyles, scrapStyles],
};
