import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { household } from '../household.js';

const SETTINGS = [
  { key: 'sound', title: 'Sound', about: 'Every game also plays in silence' },
  { key: 'music', title: 'Music', about: 'Heard only while sound is on' },
  { key: 'motion', title: 'Motion', about: 'Turn off for still scenery and gentle fades' },
] as const;

export function settings(): TemplateResult {
  return html`<section class="card">
    <h2>Settings</h2>
    ${SETTINGS.map(
      ({ key, title, about }) =>
        html`<label class="setting">
          <span class="words">${title} <span class="note">${about}</span></span>
          <input
            type="checkbox"
            role="switch"
            aria-checked=${household.preferences[key]}
            .checked=${live(household.preferences[key])}
            @change=${(): void => household.prefer({ [key]: !household.preferences[key] })}
          />
        </label>`,
    )}
  </section>`;
}
