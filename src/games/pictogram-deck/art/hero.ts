import { html, type TemplateResult } from 'lit';
import { godOfFortune } from './god-of-fortune.js';
import { sampleBack, sampleFace } from './samples.js';

export function hero(): TemplateResult {
  return html`<div class="welcome">
    <div class="fan left">${sampleBack}${sampleFace('山')}</div>
    <div class="fan right">${sampleBack}${sampleFace('山')}</div>
    ${godOfFortune}
  </div>`;
}
