import { html, nothing, type TemplateResult } from 'lit';
import { amountOf } from '../../core/wording.js';
import { asList, itemsWith, tally, tile, WEAKEST_FIRST, type Statuses } from './marks.js';

const MOST_SHOWN = 40;

export function wordsChart(statuses: Statuses): TemplateResult {
  const words = WEAKEST_FIRST.flatMap((status) => itemsWith(status, statuses));
  const hidden = words.length - MOST_SHOWN;
  return html`<div class="words" role="img" aria-label="${amountOf(words.length, 'words')} met">
      ${words.slice(0, MOST_SHOWN).map((word) => tile(word, statuses.get(word)))}
    </div>
    ${hidden > 0 ? html`<p class="note">The list has ${hidden} more.</p>` : nothing} ${tally(statuses)}
    ${asList('Words', statuses)}`;
}
