import { html } from 'lit';
import { vars } from '../../../frame/directives.js';
import { sprite } from './pixels.js';

const FRAMES = 8;
const SIZE = 36;
const SPARKS = 26;
/** Turning by the golden angle scatters things evenly, with no visible pattern. */
export const GOLDEN_ANGLE = 2.4;

/** A ball of fire that swells, cools and burns hollow. `age` runs from 0 to 1. */
function flameAt(across: number, down: number, age: number): string {
  const lumps = 1 + 0.13 * Math.sin(7 * Math.atan2(down, across));
  const depth = 1 - Math.hypot(across, down) / (SIZE * (0.1 + 0.3 * Math.sqrt(age)) * lumps);
  if (depth < 0 || depth > 1.25 - 1.9 * age) return '.';
  return depth > 0.5 ? 'w' : depth > 0.22 ? 'y' : '#';
}

function frameAt(age: number): string[] {
  const middle = (SIZE - 1) / 2;
  const pixels = Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => flameAt(x - middle, y - middle, age)),
  );
  for (let spark = Math.floor(SPARKS * age ** 3); spark < SPARKS; spark++) {
    const reach = (middle - 1) * (0.5 + (0.5 * spark) / SPARKS) * (1 - 0.7 * (1 - age) ** 2);
    const x = Math.floor(middle + reach * Math.cos(spark * GOLDEN_ANGLE));
    const y = Math.floor(middle + reach * Math.sin(spark * GOLDEN_ANGLE));
    const size = age < 0.7 ? 2 : 1;
    for (const row of pixels.slice(y, y + size)) row.fill('##wy'.charAt(spark % 4), x, x + size);
  }
  return pixels.map((row) => row.join(''));
}

const frames = Array.from({ length: FRAMES }, (_, frame) => frameAt(frame / FRAMES));
const strip = sprite(Array.from({ length: SIZE }, (_, y) => frames.map((rows) => rows[y]).join('')));

/** Bursts once, in the colour of the text around it. A film strip costs one animation; sparks cost one each. */
export const explosion = html`<span class="explosion" ${vars({ frames: FRAMES })}><i>${strip}</i></span>`;
