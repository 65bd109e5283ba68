import { html, svg, type TemplateResult } from 'lit';
import { colours } from '../rules/colours.js';
import { noteArt } from './symbols.js';
import { quarters, toyArt } from './toy.js';

export function hero(): TemplateResult {
  const notes = colours.map((colour) => {
    const { x, y } = quarters[colour];
    return svg`<g transform="translate(${x * 100} ${y * 84}) rotate(${x * 14}) scale(1.3)">
      <g class="hummed ${colour}">${noteArt}</g>
    </g>`;
  });
  return html`<svg viewBox="-120 -108 240 224" aria-hidden="true">
    <g class="dancing">${toyArt()}</g>
    ${notes}
  </svg>`;
}
