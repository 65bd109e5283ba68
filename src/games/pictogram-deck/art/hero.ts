import { html, type TemplateResult } from 'lit';
import { godOfFortune } from './god-of-fortune.js';
import { cloud } from './ornaments.js';
import { sampleBack, sampleFace } from './samples.js';

export function hero(): TemplateResult {
  return html`<div class="welcome">
    <div class="fan left">${sampleBack}${sampleFace('山')}</div>
    <div class="fan right">${sampleBack}${sampleFace('山')}</div>
    <div class="cloud-seat">${cloud}${cloud}</div>
    ${godOfFortune}
  </div>`;
}
