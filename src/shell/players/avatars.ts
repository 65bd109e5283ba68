import type { TemplateResult } from 'lit';
import { pictureFrom, type PictureStrip } from '../../frame/pictures.js';

/** The first is the guest's. */
export const avatars: PictureStrip = {
  url: new URL('./generated/avatars.svg?no-inline', import.meta.url),
  names: [
    'slightly-smiling-face',
    'fox',
    'panda',
    'frog',
    'lion',
    'cat-face',
    'dog-face',
    'rabbit-face',
    'koala',
    'penguin',
    'octopus',
    'unicorn',
    'robot',
  ],
};

export function avatarOf({ avatar }: { avatar: string }): TemplateResult {
  return pictureFrom(avatars, avatar);
}
