import type { Game } from '../../frame/game.js';
import { levelForYear } from '../../frame/options.js';
import { hero } from './art/hero.js';
import { scene } from './art/scene.js';
import { clipsFor } from './content/voices.js';
import { fonts } from './fonts.js';
import { classic, meaning, sound } from './modes/matching.js';
import { review } from './modes/review.js';
import { write } from './modes/write.js';
import { options, type PictogramOptions } from './options.js';
import { poster } from './poster.js';
import { sounds } from './sounds.js';
import { cardStyles } from './styles/card.js';
import { deskStyles } from './styles/desk.js';
import { flipStyles } from './styles/flip.js';
import { fortuneStyles } from './styles/fortune.js';
import { sampleStyles } from './styles/samples.js';
import { sceneStyles } from './styles/scene.js';
import { spotlightStyles } from './styles/spotlight.js';
import { tableStyles } from './styles/table.js';

export const game: Game<PictogramOptions> = {
  poster,
  options,
  optionsForYear: (year: number): Partial<PictogramOptions> => ({ level: levelForYear(year, 4) }),
  modes: { classic, meaning, sound, review, write },
  scene,
  hero,
  sounds,
  clipsFor,
  fonts,
  styles: [
    sceneStyles,
    tableStyles,
    cardStyles,
    flipStyles,
    spotlightStyles,
    deskStyles,
    sampleStyles,
    fortuneStyles,
  ],
};
