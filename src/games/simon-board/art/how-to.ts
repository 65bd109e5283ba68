import { html, svg, type TemplateResult } from 'lit';
import { colours } from '../rules/colours.js';
import { singer } from './singers.js';
import { BACK, EAR, noteArt, handArt } from './symbols.js';
import { quarters, toyArt } from './toy.js';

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

function lineArt(path: string, colour: string): TemplateResult {
  return svg`<path d=${path} transform="scale(5) translate(-12 -12)" fill="none" stroke=${colour} stroke-width="2.8"
    stroke-linecap="round" stroke-linejoin="round" />`;
}

export const classicPicture = picture(toyArt());

export const reversePicture = picture(
  svg`${toyArt()}<circle r="72" fill="#fff" />${lineArt(BACK, '#241a52')}`,
);

export const partyPicture = picture(
  svg`${colours.map(
    (
      colour,
    ) => svg`<g class=${colour} transform="translate(${quarters[colour].x * 56} ${quarters[colour].y * 56}) scale(2)">
      <circle class="pad-top" r="26" />${singer(colour)}
    </g>`,
  )}`,
);

export const earPicture = picture(
  svg`${colours.map(
    (
      colour,
    ) => svg`<g class=${colour} transform="translate(${quarters[colour].x * 54} ${quarters[colour].y * 54})">
      <rect class="pad-side" x="-51" y="-51" width="102" height="102" rx="20" />
    </g>`,
  )}<g transform="scale(1.5)">${lineArt(EAR, '#fff')}</g>`,
);
