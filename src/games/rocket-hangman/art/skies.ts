import { html, svg, type TemplateResult } from 'lit';
import { sparkle } from './space.js';

// Each sky hangs a large, a middling and a small thing where space has its planets.

function hang(large: unknown, middling: unknown, small: unknown): TemplateResult {
  return html`<svg class="planet large" viewBox="-60 -40 120 80">${large}</svg>
    <svg class="planet middling" viewBox="-40 -40 80 80">${middling}</svg>
    <svg class="planet small" viewBox="-20 -20 40 40">${small}</svg>`;
}

const sun = svg`<circle r="40" fill="#ffe973" opacity=".2" /><circle r="32" fill="#ffe973" opacity=".3" /><circle r="24" fill="#ffe58a" />`;
const cloud = svg`<path d="M-38 22a14 14 0 0 1 0-28 22 22 0 0 1 40-10A17 17 0 0 1 30-5a14 14 0 0 1 6 27z" fill="#fff" />`;
const bird = svg`<path d="M-18-4Q-8-12 0 2 8-12 18-4" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" />`;

const pterosaur = svg`
  <path d="M0 4Q-24-34-58-8-34-8-26 8-12 4 0 18 14 4 28 8 36-8 58-10 24-34 0 4" fill="#ff9f7a" />
  <path d="M-6-6h12l2 20-8 14-8-14z" fill="#e8705f" /><path d="m-30-6 22-12 26-12-9 17Q4-2-6-5z" fill="#ffc08f" />
  <circle cx="-3" cy="-13" r="2.4" fill="#1b1650" />`;

const ashCloud = svg`<g opacity=".35">${cloud}</g><g fill="#ffb938">${sparkle(-44, 30, 6)}${sparkle(40, -26, 8)}</g>`;
const lavaBomb = svg`<path d="M-26 2Q0-26 36-34 26 0-2 26z" fill="#ff6b3d" /><path d="M-20 6Q0-14 20-18 12 4-6 20z" fill="#ffc94d" />
  <circle cx="-14" cy="14" r="16" fill="#5d3350" /><path d="m-22 10 7 3 3 8m-3-8 7-5" fill="none" stroke="#ffb938" stroke-width="2.5" />`;

const parrot = svg`<path d="m8 10 30 14-8 6zm0 0 20 26-10 1z" fill="#2f6fe0" /><path d="M-26-14C-10-30 0-10 16 16-10 20-28 6-26-14" fill="#ff5d73" />
  <path d="M-8 0Q-2-30 28-32 26-4 4 8z" fill="#ffc94d" /><path d="M10-27q8-5 18-5-1 12-6 20z" fill="#2fb36b" />
  <path d="M-25-16q-13 2-9 14l10-4z" fill="#fff3d6" /><circle cx="-18" cy="-11" r="2.6" fill="#1b1650" />`;

const kite = svg`<path d="M4 18q-10 22-26 10t-30 8" fill="none" stroke="#fff" stroke-width="2" />
  <path d="m-16 24 8 12 3-11-14 10zm-24-2 6 12 4-11-14 8z" fill="#ffc94d" />
  <path d="m30-38 14 32L4 18-2-24z" fill="#ff5d73" /><path d="M30-38 4 18l40-24-46-18z" fill="#ffe973" />`;
const paperPlane = svg`<path d="M-36 0 38-24 10 24z" fill="#fff" /><path d="M-14 11 38-24-6 16l-6 14z" fill="#b9c8f2" />`;

const starBook = svg`<path d="M0-16-24-28-50-20v44l26-6L0 30l24-12 26 6v-44l-26-8L0-16v46" fill="#fff1" stroke="#bff5ee" stroke-width="1.2" />
  <g fill="#ffe9a8">${[-50, 50].map((x) => [sparkle(x, -20, 6), sparkle(x, 24, 5)])}${sparkle(0, -16, 7)}${sparkle(0, 30, 6)}</g>`;
const crescent = svg`<circle r="38" fill="#ffe9a8" opacity=".12" /><path d="M6-28A28 28 0 1 0 27 10 23 23 0 0 1 6-28" fill="#ffe9a8" />`;
const ember = svg`<g fill="#ffc94d">${sparkle(0, 0, 18)}</g>`;

export const dinosaurSky = hang(pterosaur, sun, svg`<g transform="scale(.34)">${pterosaur}</g>`);
export const volcanoSky = hang(ashCloud, lavaBomb, ember);
export const animalSky = hang(
  svg`${sun}<g transform="translate(-20 20) scale(.7)">${cloud}</g>`,
  parrot,
  bird,
);
export const playgroundSky = hang(kite, paperPlane, svg`<g transform="scale(.38)">${cloud}</g>`);
export const eveningSky = hang(starBook, crescent, ember);
