import { html, type TemplateResult } from 'lit';
import { moonIcon } from '../frame/icons.js';
import { household } from './household.js';

/** One tap makes everything silent, dim and still. */
export function quietButton(): TemplateResult {
  const { quiet } = household.preferences;
  return html`<button
    class="button place quiet"
    aria-pressed=${quiet}
    @click=${(): void => household.prefer({ quiet: !quiet })}
  >
    ${moonIcon}<span>Quiet</span>
  </button>`;
}
