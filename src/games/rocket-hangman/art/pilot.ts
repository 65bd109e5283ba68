import { svg, type SVGTemplateResult } from 'lit';

export type Mood = 'ready' | 'pleased' | 'startled' | 'thrilled' | 'dizzy';

const openEyes = svg`<g class="eyes" stroke="none">
  <path d="M-8-4a4 5 0 1 0 .01 0M8-4a4 5 0 1 0 .01 0" fill="#1b1650" />
  <path d="M-9-2.5a1.6 1.6 0 1 0 .01 0M7-2.5a1.6 1.6 0 1 0 .01 0" fill="#fff" />
</g>`;
const grin = svg`<path d="M-6 8h12a6 7 0 0 1-12 0z" fill="#1b1650" stroke-width="1.5" />
  <ellipse cy="13" rx="3.2" ry="2" fill="#ff7d93" stroke="none" />`;

const FACES: Record<Mood, SVGTemplateResult> = {
  ready: svg`${openEyes}<path d="M-4.5 9.5q4.5 4.5 9 0" />`,
  pleased: svg`${openEyes}${grin}`,
  startled: svg`${openEyes}<path d="m-12-6 6-2.5M12-6 6-8.5" stroke-width="1.6" />
    <ellipse cy="12" rx="2.8" ry="3.4" fill="#1b1650" stroke="none" />`,
  thrilled: svg`<path d="M-12 3q4-7 8 0M4 3q4-7 8 0" />${grin}`,
  dizzy: svg`<path d="m-11-2 6 3-6 3M11-2 5 1l6 3M-6 11q2-2.5 4 0t4 0 4 0" />`,
};

/** The little green pilot at the window, 36 in radius around the origin. */
export function porthole(mood: Mood): SVGTemplateResult {
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    <circle cy="2" r="34" fill="#e59a2b" />
    <circle r="33" fill="#ffc94d" />
    <circle r="27" fill="#25276e" />
    <path d="M-22-9a23 23 0 0 1 5-7" fill="none" stroke="#fff" stroke-width="2.5" opacity=".6" />
    <path d="M-17 21q17-10 34 0a27 27 0 0 1-34 0" fill="#ff9838" />
    <path d="m-6-10-3-8M6-10l3-8" stroke="#56c974" stroke-width="2.5" />
    <path d="M-9.5-19h0m19 0h0" stroke="#ffe973" stroke-width="6" />
    <ellipse cy="4" rx="20" ry="17" fill="#56c974" />
    <ellipse cx="-1" cy="2.5" rx="18.5" ry="15.5" fill="#8cf09a" />
    <path d="M-15 8h2m26 0h2" stroke="#ffa9a3" stroke-width="4.5" />
    <g fill="none" stroke="#1b1650" stroke-width="2.3">${FACES[mood]}</g>
  </g>`;
}
