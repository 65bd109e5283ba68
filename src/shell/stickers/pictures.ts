import type { PictureStrip } from '../../frame/pictures.js';
import { milestones } from './milestones.js';

export const stickerPictures: PictureStrip = {
  url: new URL('./generated/stickers.svg?no-inline', import.meta.url),
  names: milestones.map(({ picture }) => picture),
};
