import type { TemplateResult } from 'lit';
import { pictureFrom, type PictureStrip } from '../../frame/pictures.js';

const STRIP: PictureStrip = {
  url: new URL('./map-landmarks.svg?no-inline', import.meta.url),
  names: [
    'house',
    'windmill',
    'castle',
    'farm',
    'wood',
    'tent',
    'sheep',
    'flag',
    'boat',
    'balloon',
    'tree',
    'pond',
  ],
};

export function landmark(name: string): TemplateResult {
  return pictureFrom(STRIP, name);
}
