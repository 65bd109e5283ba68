import { svg, type TemplateResult } from 'lit';

/** Each is a class that sets a balloon's three tones. */
const COLOURS = ['red', 'orange', 'green', 'blue', 'purple', 'pink'] as const;
export type Colour = (typeof COLOURS)[number];

export function colourAt(index: number): Colour {
  return COLOURS[index % COLOURS.length] ?? 'red';
}

const SMILE = svg`<path class="stroke" d="M45 83q5 5.5 10 0" />`;
const SURPRISE = svg`<ellipse class="ink" cx="50" cy="86" rx="3" ry="3.8" />`;

/** A balloon in a 100 × 120 box, knot included, in the colour of the element around it. */
export function balloonShape(mood: 'happy' | 'surprised' = 'happy'): TemplateResult {
  return svg`<g class="rubber">
    <path class="shade" d="M47 106h6l5 10q1 3-3 2.5-5-1.5-10 0-4 .5-3-2.5z" />
    <path class="shade" d="M50 1c29 0 48 21 48 47 0 29-25 57-48 61C27 105 2 77 2 48 2 22 21 1 50 1z" />
    <path class="tone" d="M49 1c25 0 42 19 42 43 0 28-21 54-45 56C24 96 2 74 2 48 2 22 21 1 49 1z" />
    <ellipse class="glow" cx="41" cy="37" rx="32" ry="29" transform="rotate(-35 41 37)" />
    <path class="shine" d="M15 32q5-13 18-18" />
    <path class="shine" d="M12.5 42v.1" />
    <path class="gleam" d="M89 68q-6 15-19 26" />
    <circle class="ink" cx="38" cy="79" r="2.8" />
    <circle class="ink" cx="62" cy="79" r="2.8" />
    <path class="blush" d="M29 84.5h3m36 0h3" />
    ${mood === 'happy' ? SMILE : SURPRISE}
  </g>`;
}

export const balloonString = svg`<path class="string" d="M50 116q-8 12 0 24t-1 26" />`;

export const burstShape = svg`<path fill="#fff" stroke="#ffd84d" stroke-width="4" stroke-linejoin="round"
  d="m50 4 9 24 21-14-5 25 23 4-20 15 16 20-25-3-2 27-16-20-17 19-1-26-26 2 16-19L2 42l25-4-6-25 21 15z" />`;
