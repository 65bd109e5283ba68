import { lettersFont, type Font, puffFont } from '../../frame/fonts.js';

/** Noto Sans SC, cut down to our characters. */
const hanziFont: Font = {
  family: 'Arcade Hanzi',
  url: new URL('./generated/hanzi.woff2?no-inline', import.meta.url),
};

/** The tone-marked vowels of Andika that the letters font lacks. */
const tonesFont: Font = {
  family: 'Arcade Tones',
  url: new URL('./generated/tones.woff2?no-inline', import.meta.url),
};

export const fonts: readonly Font[] = [hanziFont, lettersFont, tonesFont, puffFont];
