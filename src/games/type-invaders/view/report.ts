import { html, nothing, type TemplateResult } from 'lit';
import { ufo } from '../art/craft.js';
import { invader } from '../art/invaders.js';
import { nameOf } from '../content/characters.js';
import { accuracyOf, keysToPractise, wordsAMinute, type Typist } from '../rules/keystrokes.js';

const parade = html`<div class="parade">
  ${invader(0)}${invader(1)}<span class="ufo">${ufo}</span>${invader(2)}${invader(3)}
</div>`;

/** Speed, accuracy and the keys to practise, for the result panel. */
export function typingReport({ keystrokes, touch }: Typist, playedMs: number): TemplateResult {
  const keys = keysToPractise(keystrokes).map(
    (key) => html`<kbd role="img" aria-label=${nameOf(key)}>${key}</kbd>`,
  );
  return html`<div class="debrief">
    ${parade}
    <dl class="report">
      <div>
        <dt>${touch ? 'words a minute, by touch' : 'words a minute'}</dt>
        <dd>${Math.round(wordsAMinute(keystrokes, playedMs))}</dd>
      </div>
      <div>
        <dt>accuracy</dt>
        <dd>${Math.round(accuracyOf(keystrokes) * 100)}%</dd>
      </div>
      ${
        keys.length > 0
          ? html`<div>
              <dt>to practise</dt>
              <dd>${keys}</dd>
            </div>`
          : nothing
      }
    </dl>
  </div>`;
}
