import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { heart, letterTile } from './badges.js';
import { porthole } from './pilot.js';
import { rocket } from './rocket.js';

function card(drawing: SVGTemplateResult): TemplateResult {
  return html`<svg class="in-flight" viewBox="0 0 120 120" aria-hidden="true">
    <rect width="120" height="120" rx="22" fill="#2a2380" />
    ${drawing}
  </svg>`;
}

export const keysPicture = card(svg`
  <path d="M14 44h17m8 0h17m8 0h17m8 0h17" stroke="#c0b3fa" stroke-width="4" stroke-linecap="round" />
  <text class="tile-letter light" x="47.5" y="37">o</text>
  <text class="tile-letter light" x="72.5" y="37">o</text>
  <g transform="translate(60 82)">${letterTile('o', '#3fe0c5')}</g>`);

export const livesPicture = card(svg`
  <g transform="translate(11 12) scale(1.4)">${heart}</g>
  <g transform="translate(43 12) scale(1.4)">${heart}</g>
  <g class="spent" transform="translate(75 12) scale(1.4)">${heart}</g>
  <g transform="translate(60 82)">${letterTile('z', '#b9b0e8')}</g>
  <path d="m42 100 36-36" stroke="#dc3a5e" stroke-width="4" stroke-linecap="round" />`);

export const fuelPicture = card(
  svg`<g transform="translate(68 50) rotate(35) scale(.34)">${rocket('thrilled')}</g>`,
);

const hiddenWord = svg`<rect x="-44" y="-17" width="88" height="34" rx="12" fill="#fff" />
  <path d="M-27 0h0M-9 0h0M9 0h0m18 0h0" stroke="#1b1650" stroke-width="11" stroke-linecap="round" />`;

export const secretPicture = card(svg`
  <g transform="translate(60 38) scale(.8)">${porthole('thrilled')}</g><g transform="translate(60 91)">${hiddenWord}</g>`);

export const handoverPicture = html`<svg viewBox="-125 -42 250 84" aria-hidden="true">
  <g transform="translate(-88)">${porthole('thrilled')}</g>
  <g transform="translate(88)">${porthole('ready')}</g>
  <rect x="-42" y="-34" width="84" height="36" rx="13" fill="#5b3fd0" />
  <g transform="translate(0 -16) scale(.85)">${hiddenWord}</g>
  <path
    d="M-30 22h60m-11-10 11 10-11 10"
    fill="none"
    stroke="#5b3fd0"
    stroke-width="6"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</svg>`;
