import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Draft } from './draft.js';
import { isChinese } from './games.js';
import type { Column } from './reading/columns.js';
import { SEPARATORS, type Separator } from './reading/rows.js';

type Choice<Value> = [value: Value, label: string];

const LONGEST_SAMPLE = 24;

function choiceOf({ index, name, samples: [sample = ''] }: Column): Choice<number> {
  return [index, `${index + 1}: ${[...(name || sample)].slice(0, LONGEST_SAMPLE).join('')}`];
}

/** The menus that say how the text is laid out. */
export function layoutChoices(draft: Draft, changed: () => void): TemplateResult {
  function menu<Value>(
    label: string,
    choices: Choice<Value>[],
    chosen: Value,
    choose: (value: Value) => void,
  ): TemplateResult {
    const onChange = ({ target }: Event): void => {
      const choice = choices[(target as HTMLSelectElement).selectedIndex];
      if (choice) choose(choice[0]);
      changed();
    };
    return html`<label class="field">
      <span class="note">${label}</span>
      <select @change=${onChange}>
        ${choices.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
      </select>
    </label>`;
  }

  const { sheet, columns, reading } = draft;
  const all = sheet.columns.map(choiceOf);
  const separators = Object.entries(SEPARATORS) as Choice<Separator>[];
  const words: Choice<number | 'all'>[] = [...all, ['all', 'Every cell is a word']];
  const others: Choice<number | null>[] = [
    [null, 'None'],
    ...all.filter(([index]) => index !== columns.word),
  ];
  const hasClues = all.length > 1 && columns.word !== 'all';
  const hasPinyin = hasClues && (columns.pinyin !== null || isChinese(reading.entries));
  return html`<div class="choices">
    ${menu('Separated by', separators, sheet.separator, (separator) => draft.separateBy(separator))}
    ${all.length > 1 ? menu('Word column', words, columns.word, (column) => draft.assign('word', column)) : nothing}
    ${hasPinyin ? menu('Pinyin column', others, columns.pinyin, (column) => draft.assign('pinyin', column)) : nothing}
    ${hasClues ? menu('Clue column', others, columns.clue, (column) => draft.assign('clue', column)) : nothing}
  </div>`;
}
