import { html, type TemplateResult } from 'lit';
import { medallion } from './ornaments.js';

/** Cards that are only pictures, for the set-up screen and how to play. */
export const sampleBack = html`<span class="sample"><span class="card-back">${medallion}</span></span>`;

export function sampleFace(character: string): TemplateResult {
  return html`<span class="sample">
    <span class="card-face"><span class="character" lang="zh-Hans">${character}</span></span>
  </span>`;
}

export function samplePicture(picture: TemplateResult): TemplateResult {
  return html`<span class="sample"
    ><span class="card-face"><span class="emblem">${picture}</span></span></span
  >`;
}

export function sideBySide(...pictures: TemplateResult[]): TemplateResult {
  return html`<span class="samples">${pictures}</span>`;
}
