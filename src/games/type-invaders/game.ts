import { monoFont } from '../../frame/fonts.js';
import type { Game } from '../../frame/game.js';
import { levelForYear } from '../../frame/options.js';
import { hero } from './art/hero.js';
import { scene } from './art/scene.js';
import { pixelFont } from './fonts.js';
import { classic } from './modes/classic.js';
import { invaders } from './modes/invaders.js';
import { lessons } from './modes/lessons.js';
import { options, type TypeInvadersOptions } from './options.js';
import { poster } from './poster.js';
import { sounds } from './sounds.js';
import { convoyStyles } from './styles/convoy.js';
import { effectStyles } from './styles/effects.js';
import { fieldStyles } from './styles/field.js';
import { gunfireStyles } from './styles/gunfire.js';
import { keyboardStyles } from './styles/keyboard.js';
import { lessonStyles } from './styles/lessons.js';
import { pictureStyles } from './styles/pictures.js';
import { reportStyles } from './styles/report.js';
import { sceneStyles } from './styles/scene.js';
import { spriteStyles } from './styles/sprites.js';

export const game: Game<TypeInvadersOptions> = {
  poster,
  options,
  optionsForYear: (year: number): Partial<TypeInvadersOptions> => ({ level: levelForYear(year, 5) }),
  isTyped: true,
  modes: { invaders, classic, lessons },
  scene,
  hero,
  sounds,
  fonts: [monoFont, pixelFont],
  styles: [
    sceneStyles,
    spriteStyles,
    fieldStyles,
    effectStyles,
    convoyStyles,
    gunfireStyles,
    keyboardStyles,
    pictureStyles,
    reportStyles,
    lessonStyles,
  ],
};
