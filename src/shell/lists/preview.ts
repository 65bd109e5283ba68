import { html, nothing, type TemplateResult } from 'lit';
import type { ListEntry } from '../../storage/tables.js';
import { gamesFor } from './games.js';
import type { Pager } from './pager.js';
import type { Skipped } from './reading/entries.js';

export const ENTRIES_A_PAGE = 20;

function entryTable(shown: readonly ListEntry[]): TemplateResult {
  const fields = (['word', 'pinyin', 'clue'] as const).filter((field) => shown.some((entry) => entry[field]));
  if (fields.length === 1)
    return html`<ul class="entries">
      ${shown.map(({ word }) => html`<li class="word">${word}</li>`)}
    </ul>`;
  return html`<table class="entries">
    <tr>
      ${fields.map((field) => html`<th scope="col">${field}</th>`)}
    </tr>
    ${shown.map(
      (entry) =>
        html`<tr>
          ${fields.map((field) => html`<td class=${field}>${entry[field]}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export function entriesPreview(entries: readonly ListEntry[], pager: Pager): TemplateResult {
  const games = gamesFor(entries).map(({ title }) => title);
  return html`${pager.draw(entries, entryTable)}
    <p class="note">Plays in ${games.join(' and ')}.</p>`;
}

interface SkippedActions {
  takeBack(skipped: Skipped): void;
  jumpTo(skipped: Skipped): void;
}

export function skippedLines(shown: readonly Skipped[], actions: SkippedActions): TemplateResult {
  const item = (skipped: Skipped): TemplateResult => {
    const takeBack = html`<button class="button" @click=${(): void => actions.takeBack(skipped)}>
      Take back <span class="hidden-text">line ${skipped.line}</span>
    </button>`;
    return html`<li>
      <p><bdi>${skipped.text}</bdi> <span class="note">${skipped.reason}</span></p>
      <div class="row">
        ${skipped.canTakeBack ? takeBack : nothing}
        <button class="button" @click=${(): void => actions.jumpTo(skipped)}>
          Go to line ${skipped.line}
        </button>
      </div>
    </li>`;
  };
  return html`<ul class="skipped">
    ${shown.map(item)}
  </ul>`;
}
