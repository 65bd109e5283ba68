import type { Font } from '../../frame/fonts.js';

/** Silkscreen, for headings only: it has no lower case, and its 0 is its O. */
export const pixelFont: Font = {
  family: 'Arcade Pixel',
  url: new URL('./generated/pixel.woff2?no-inline', import.meta.url),
};
