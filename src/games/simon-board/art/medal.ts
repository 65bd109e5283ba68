import { html, type TemplateResult } from 'lit';
import type { Medal } from '../rules/medals.js';
import { SPARKLE } from './symbols.js';

export function medalArt({ name, rounds }: Medal): TemplateResult {
  return html`<svg class="medal ${name}" viewBox="-24 -36 48 62" aria-hidden="true">
    <path class="ribbon-back" d="M19-35H6L-7-14H6Z" />
    <path class="ribbon" d="M-19-35H-6L7-14H-6Z" />
    <circle class="medal-edge" cy="4" r="21" />
    <circle class="medal-rim" cy="2" r="21" />
    <circle class="medal-face" cy="2" r="16" />
    <text y="8.5" text-anchor="middle">${rounds}</text>
    <path class="glint" d=${SPARKLE} transform="translate(15 -12) scale(.7)" />
  </svg>`;
}
