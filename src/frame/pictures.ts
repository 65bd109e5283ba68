import { html, type TemplateResult } from 'lit';

/** Small pictures side by side in one file, which `scripts/assets/pictures.ts` makes from `names`. */
export interface PictureStrip {
  url: URL;
  names: readonly string[];
}

export const PICTURE_SIZE = 32;
/** A little more than the size, so that no picture bleeds into its neighbour. */
export const PICTURE_PITCH = 34;

export function pictureFrom({ url, names }: PictureStrip, name: string): TemplateResult {
  const left = Math.max(0, names.indexOf(name)) * PICTURE_PITCH;
  return html`<svg class="picture" viewBox="0 0 ${PICTURE_SIZE} ${PICTURE_SIZE}" aria-hidden="true">
    <svg width=${PICTURE_SIZE} height=${PICTURE_SIZE}>
      <image href=${url.href} x=${-left} width=${names.length * PICTURE_PITCH} height=${PICTURE_SIZE} />
    </svg>
  </svg>`;
}
