import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from '../content/characters.js';
import { accuracyOf, keysToPractise, wordsAMinute, type Typist } from '../rules/keystrokes.js';

/** Speed, accuracy and the keys to practise, for the result panel. */
export function typingReport({ keystrokes, touch }: Typist, playedMs: number): TemplateResult {
  const keys = keysToPractise(keystrokes).map(
    (key) => html`<kbd role="img" aria-label=${nameOf(key)}>${key}</kbd>`,
  );
  return html`<dl class="report">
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
  </dl>`;
}
