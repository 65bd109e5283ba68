import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Theme } from '../content/words.js';
import { dinosaur, giraffe, owl, pencil, rover, volcano } from './mascots.js';
import { animalSky, dinosaurSky, eveningSky, playgroundSky, volcanoSky } from './skies.js';
import { cones, hills, jungle, library, playground, savannah } from './skylines.js';
import { spaceSky, stars } from './space.js';

/** Where a theme's rocket stands. Its colours are in the styles. */
export interface World {
  sky: TemplateResult;
  skyline: SVGTemplateResult;
  mascot: SVGTemplateResult;
  /** The view box of the mascot's face. */
  closeUp: string;
}

export const WORLDS: Record<Theme, World> = {
  space: { sky: html`${stars}${spaceSky}`, skyline: hills, mascot: rover, closeUp: '-50 -102 96 96' },
  dinosaurs: { sky: dinosaurSky, skyline: jungle, mascot: dinosaur, closeUp: '-48 -166 72 72' },
  volcanoes: {
    sky: html`${stars}${volcanoSky}`,
    skyline: cones,
    mascot: volcano,
    closeUp: '-58 -126 116 116',
  },
  animals: { sky: animalSky, skyline: savannah, mascot: giraffe, closeUp: '-46 -172 72 72' },
  'years-3-4': { sky: playgroundSky, skyline: playground, mascot: pencil, closeUp: '-50 -164 100 100' },
  'years-5-6': { sky: html`${stars}${eveningSky}`, skyline: library, mascot: owl, closeUp: '-44 -154 88 88' },
};

export function themePicture(theme: Theme): TemplateResult {
  const { mascot, closeUp } = WORLDS[theme];
  return html`<svg class="close-up" data-world=${theme} viewBox=${closeUp} aria-hidden="true">
    ${mascot}
  </svg>`;
}
