import { html, nothing, type TemplateResult } from 'lit';
import { ship } from '../art/craft.js';
import { explosion } from '../art/explosion.js';

export function ships(left: number, total: number): TemplateResult {
  const squadron = Array.from({ length: total }, (_, place) => {
    const lost = place >= left;
    return html`<span class="ship ${lost ? 'lost' : ''}">${ship}${lost ? explosion : nothing}</span>`;
  });
  return html`<div class="squadron" role="img" aria-label="${left} of ${total} ships left">${squadron}</div>`;
}
