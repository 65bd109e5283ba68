import { svg } from 'lit';
import { icon } from '../../../frame/icons.js';

export const balloonPicture = icon(
  'M12 2.5c3.8 0 6 2.8 6 6 0 3.7-3.2 7-6 7.5-2.8-.5-6-3.8-6-7.5 0-3.2 2.2-6 6-6zM12 16q-2 2 0 3.5t-.5 2.5',
);
export const stopwatchPicture = icon('M12 6a7.5 7.5 0 1 0 .01 0M9.5 2.5h5M12 13.5l2.5-3');
export const bulbPicture = icon('M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4');

const PETALS = Array.from(
  { length: 12 },
  (_, petal) => svg`<circle cx="50" cy="15" r="12" transform="rotate(${petal * 30} 50 50)" />`,
);

/** Fits a 100 × 100 box, in the colour of the element around it. */
export const rosetteShape = svg`
  <g fill="#fff" stroke="#fff" stroke-width="6">${PETALS}</g>
  <g fill="var(--tone)">${PETALS}</g>
  <circle cx="50" cy="50" r="34" fill="#fff" stroke="#ffd84d" stroke-width="5" />`;
