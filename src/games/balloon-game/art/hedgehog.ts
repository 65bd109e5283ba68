import { svg, type TemplateResult } from 'lit';

export type Mood = 'watching' | 'cheering' | 'worried';

const OPEN_EYES = svg`
  <path d="M40 50v2m20-2v2" stroke-width="6.5" />
  <path d="M41 49v.1m20-.1v.1" stroke="#fff" stroke-width="2.2" />`;

const FACES: Record<Mood, TemplateResult> = {
  watching: svg`${OPEN_EYES}<path d="M44 64q6 5 12 0" />`,
  cheering: svg`<path d="M36 52q4-6 8 0m12 0q4-6 8 0" /><path d="M44 64h12q-1 7-6 7t-6-7z" fill="#e2506b" />`,
  worried: svg`${OPEN_EYES}<path d="m35 44 6-2m24 2-6-2" stroke-width="1.6" /><circle cx="50" cy="67" r="1.6" fill="#47291f" />`,
};

const ARMS: Record<Mood, string> = {
  watching: 'M30 73l7 7m33-9 14-9',
  cheering: 'M30 71 16 60m54 11 14-11',
  worried: 'm30 77 7-5m33 5-7-5',
};

/** The hedgehog who loves a pop, in a 100 × 100 box. */
export function hedgehog(mood: Mood): TemplateResult {
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    <path fill="#7a4a35" stroke="#7a4a35" stroke-width="4"
      d="m26 88-13-4 5-7-13-7 9-6L3 53l12-3-7-14 14 1-2-15 13 5 3-15 10 9 6-14 7 14 10-8 2 15 13-4-3 14 13 1-8 12 11 6-11 9 8 7-12 5 4 7-13 3z" />
    <path fill="#9c6446" stroke="#9c6446" stroke-width="3"
      d="m24 78-8-8 6-6-8-9 10-3-4-11 11 1-1-12 10 5 3-12 8 9 8-9 3 12 10-4-1 11 10 1-5 10 10 4-8 8 5 7-8 7z" />
    <path d="M35 95h7m16 0h7" stroke="#d99a6c" stroke-width="8" />
    <circle cx="31" cy="39" r="6" fill="#f2a79b" stroke="#f7cf9f" stroke-width="3" />
    <circle cx="69" cy="39" r="6" fill="#f2a79b" stroke="#f7cf9f" stroke-width="3" />
    <path d="M50 40c8-9 26-3 26 18 0 22-6 35-26 35S24 80 24 58c0-21 18-27 26-18z" fill="#ffe0b5" />
    <ellipse cx="50" cy="83" rx="14" ry="9" fill="#fff3de" />
    <path d=${ARMS[mood]} stroke="#efbd88" stroke-width="8" />
    <path d="M31 60h3m32 0h3" stroke="#ffaaa0" stroke-width="6" />
    <ellipse cx="50" cy="58" rx="4.5" ry="3.4" fill="#47291f" />
    <g fill="none" stroke="#47291f" stroke-width="2.2">${FACES[mood]}</g>
  </g>`;
}
