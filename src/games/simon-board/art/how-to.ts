import { html, svg, type TemplateResult } from 'lit';
import { noteArt, handArt } from './symbols.js';
import { toyArt } from './toy.js';

function picture(content: TemplateResult): TemplateResult {
  return html`<svg viewBox="-115 -112 230 230" aria-hidden="true">${content}</svg>`;
}

export const watchPicture = picture(
  svg`${toyArt('green')}<g class="hummed green"><g transform="translate(-94 -84) scale(2.2)">${noteArt}</g></g>`,
);

export const copyPicture = picture(
  svg`${toyArt('green')}<g transform="translate(-74 -36) rotate(-14) scale(5.4)">${handArt}</g>`,
);

export const growPicture = picture(svg`${toyArt('red')}
  <circle cx="56" cy="58" r="52" fill="#fff" stroke="#241a52" stroke-width="7" />
  <path d="M24 60h28M38 46v28M66 44l12-9v48"
    fill="none" stroke="#241a52" stroke-width="10" stroke-linecap="round" stroke-linejoin="round" />`);
