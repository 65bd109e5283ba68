import type { Font } from '../../frame/fonts.js';

/** Syne Mono. */
export const titleFont: Font = {
  family: 'Arcade Rocket',
  url: new URL('./generated/title.woff2?no-inline', import.meta.url),
};

/** The few letters of Space Mono that the running totals use. */
export const totalsFont: Font = {
  family: 'Arcade Totals',
  url: new URL('./generated/totals.woff2?no-inline', import.meta.url),
};
