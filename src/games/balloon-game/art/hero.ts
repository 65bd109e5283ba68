import { html, svg, type TemplateResult } from 'lit';
import { vars } from '../../../frame/directives.js';
import type { BalloonOptions } from '../options.js';
import type { Operation } from '../rules/facts.js';
import { balloonShape, type Colour } from './balloon.js';
import { hedgehog } from './hedgehog.js';
import { SIGN_PATHS } from './signs.js';

/** Back to front; each leans out from the hedgehog's paw. */
const BUNCH: readonly { colour: Colour; lean: number; reach: number }[] = [
  { colour: 'green', lean: -17, reach: 92 },
  { colour: 'blue', lean: 19, reach: 90 },
  { colour: 'orange', lean: -45, reach: 62 },
  { colour: 'purple', lean: 46, reach: 58 },
  { colour: 'red', lean: 1, reach: 42 },
];

function heldBalloon(
  { colour, lean, reach }: (typeof BUNCH)[number],
  place: number,
  operation: Operation,
): TemplateResult {
  return svg`<g transform="rotate(${lean})">
    <g class="held ${colour}" ${vars({ place })}>
      <path class="string" d="M0 0q4 ${-reach / 2} 0 ${-reach}" />
      <g transform="translate(0 ${-reach})scale(.72)translate(-50 -116)">
        ${balloonShape()}
        <path class="sign" d=${SIGN_PATHS[operation]} transform="translate(50 45)rotate(${-lean * 0.8})scale(2)translate(-12 -12)" />
      </g>
    </g>
  </g>`;
}

/** The hedgehog, carried off by a bunch of balloons that show the chosen sign. */
export function hero({ operation }: BalloonOptions): TemplateResult {
  return html`<svg viewBox="-125 -186 250 232" aria-hidden="true">
    <g class="adrift">
      ${BUNCH.map((balloon, place) => heldBalloon(balloon, place, operation))}
      <g transform="rotate(-10)scale(.92)translate(-84 -61)">${hedgehog('cheering')}</g>
    </g>
  </svg>`;
}
