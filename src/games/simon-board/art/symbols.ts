import { html, svg } from 'lit';
import { icon } from '../../../frame/icons.js';

export const eyeIcon = icon('M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4z');

/** A pointing hand on a 24 × 24 grid. */
export const handArt = svg`<path d="M8 13V4a2 2 0 0 1 4 0v5.5l6 1.2q2.4.6 2.2 3l-.7 5Q19 22 16 22h-4.5q-2 0-3.2-1.6L4 15c-1.2-2 1.2-3.6 2.8-2.2L8 14Z"
  fill="#fff" stroke="#241a52" stroke-width="1.6" stroke-linejoin="round" />`;

export const handIcon = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${handArt}</svg>`;

/** A quaver, about 20 units tall, around the origin. */
export const noteArt = svg`<path d="M0 6V-10M0-10q2 3 6 4 2 2 1 5-1-4-7-5ZM0 6a3.4 2.6 0 1 1 0-.1" fill="currentColor" stroke="currentColor"
  stroke-width="2" stroke-linecap="round" stroke-linejoin="round" />`;

export const SPARKLE = 'M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10Z';

export const BACK = 'M9 4 4 9l5 5M4 9h11a5.5 5.5 0 0 1 0 11h-4';
export const EAR = 'M6 9a6 6 0 0 1 12 0c0 5-4 5-4.5 9a3.5 3.5 0 0 1-6.5 1M10 9a2 2 0 0 1 4 0c0 2-3 2-3 5';

export const backIcon = icon(BACK);
export const earIcon = icon(EAR);
