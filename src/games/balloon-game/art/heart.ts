import { svg } from 'lit';

const OUTLINE = 'M16 28C7 22 2 17 2 11a7.5 7.5 0 0 1 14-3.5A7.5 7.5 0 0 1 30 11c0 6-5 11-14 17z';

/** Both fit a 32 × 30 box. */
export const heartShape = svg`
  <path d=${OUTLINE} fill="#ff5c9d" stroke="#fff" stroke-width="2.4" stroke-linejoin="round" />
  <path d="M16 26.5c8-5 12.5-10 12.8-15C26 18 21 22 13 24.4z" fill="#dd3580" />
  <path d="M6.5 11q.3-3 3-3.5" fill="none" stroke="#ffd3e6" stroke-width="2.2" stroke-linecap="round" />`;

export const emptyHeartShape = svg`
  <path d=${OUTLINE} fill="#2c2a6b" fill-opacity=".14" stroke="#fff" stroke-opacity=".7" stroke-width="1.6" stroke-linejoin="round" />`;
