import { html, type TemplateResult } from 'lit';
import type { RocketOptions } from '../options.js';
import { WORLDS } from './worlds.js';

export function scene({ theme }: RocketOptions): TemplateResult {
  const { sky, skyline } = WORLDS[theme];
  return html`<div class="sky" data-world=${theme}>
    ${sky}
    <svg class="horizon" viewBox="-420 -70 840 220" preserveAspectRatio="xMidYMax slice">${skyline}</svg>
  </div>`;
}
