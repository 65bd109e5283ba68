import { html, type TemplateResult } from 'lit';
import { lantern } from '../art/ornaments.js';

/** A string of lanterns, the first `lit` of them alight. */
export function garland(lit: number, total: number, label: string): TemplateResult {
  const lanterns = Array.from(
    { length: total },
    (_, index) => html`<span class=${index < lit ? 'alight' : 'unlit'}>${lantern}</span>`,
  );
  return html`<div class="garland" role="img" aria-label=${label}>${lanterns}</div>`;
}
