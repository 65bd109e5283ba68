import { svg, type TemplateResult } from 'lit';
import { colours, type Colour } from '../rules/colours.js';
import { singer } from './singers.js';

/** The toy is a circle of radius 100 around the origin. `x` and `y` point into a pad's quarter. */
export const quarters: Record<Colour, { x: number; y: number; gloss: string }> = {
  green: { x: -1, y: -1, gloss: 'M-78-28A83 83 0 0 1-42-71.5M-33-76A83 83 0 0 1-27-78.5' },
  red: { x: 1, y: -1, gloss: 'M12-66V-77q0-5 5-4.2A83 83 0 0 1 42-71.5M50-66.2l4 3.2' },
  yellow: { x: -1, y: 1, gloss: 'M-78 28-81 17q-1-6 5-6H-60M-52 11h4' },
  blue: { x: 1, y: 1, gloss: 'M11 62V46q0-4 4-5.5M46 11H66M74 11h2' },
};

/** The bottom right pad. A thick round stroke gives it its corners. */
const PAD = 'M9.5 83.5A84 84 0 0 0 83.5 9.5H40A41 41 0 0 1 9.5 40Z';

export function padArt(colour: Colour): TemplateResult {
  const { x, y, gloss } = quarters[colour];
  const mirror = `scale(${x} ${y})`;
  return svg`<g stroke-width="12" stroke-linejoin="round">
    <path class="pad-side" d=${PAD} transform="translate(0 2) ${mirror}" />
    <g class="cap">
      <path class="pad-edge" d=${PAD} transform=${mirror} />
      <path class="pad-top" d=${PAD} transform="translate(0 -.7) ${mirror}" stroke-width="8.5" />
      <g class="bulb" transform="translate(${x * 44} ${y * 44})"><circle r="27" /><circle r="23" /><circle r="19" /></g>
      <path class="gloss" d=${gloss} />
      <g transform="translate(${x * 44.5} ${y * 44.5})">${singer(colour)}</g>
    </g>
  </g>`;
}

export const casing = svg`
  <ellipse cy="100" rx="78" ry="13" fill="#05031a" opacity=".5" />
  <circle cy="8" r="100" fill="#372687" />
  <circle cy="4" r="100" fill="#523cb8" />
  <circle r="100" fill="#a996ff" />
  <circle cy="1" r="98" fill="#7e66e6" />
  <path d="M-86-46A97.5 97.5 0 0 1-22-95M-14-96.5l7-.7" fill="none" stroke="#f1ecff" stroke-width="1.8" stroke-linecap="round" />
  <circle r="94.5" fill="#0f0a2b" />`;

export const hubArt = svg`
  <circle cy="2.5" r="29.5" fill="#8d7dd6" />
  <circle cy="-1" r="29.5" fill="#ddd4ff" />
  <circle cy="-1.5" r="24.5" fill="#faf7ff" />`;

/** The whole toy as a picture, with a face where the score would be. */
export function toyArt(lit?: Colour): TemplateResult {
  return svg`${casing}
    ${colours.map((colour) => svg`<g class="quarter ${colour} ${colour === lit ? 'lit' : ''}">${padArt(colour)}</g>`)}
    ${hubArt}
    <g fill="#ffb3c4"><circle cx="-15" cy="2" r="3.8" /><circle cx="15" cy="2" r="3.8" /></g>
    <g class="eyes"><ellipse cx="-8.5" cy="-6" rx="3.4" ry="4.4" /><ellipse cx="8.5" cy="-6" rx="3.4" ry="4.4" />
      <g fill="#fff"><circle cx="-7.4" cy="-7.6" r="1.3" /><circle cx="9.6" cy="-7.6" r="1.3" /></g></g>
    <path d="M-8 3h16a8 8.5 0 0 1-16 0Z" fill="#241a52" /><ellipse cy="8.7" rx="4" ry="2.4" fill="#ff7d96" />`;
}
