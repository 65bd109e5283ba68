import type { ListEntry } from '../../storage/tables.js';
import { messageOf } from './problem.js';
import type { Columns } from './reading/columns.js';
import { entriesOf, textOf, type Reading, type Skipped } from './reading/entries.js';
import { namesColumns } from './reading/headings.js';
import type { Separator } from './reading/rows.js';
import { readSheet, type Sheet } from './reading/sheet.js';

/** Headings that name nothing: Anki's and Excel's settings, and the blanks on a school sheet. */
const NOT_A_TITLE = /^#[\w ]+:\S|^sep=|^(name|date|class)\s*[:_]/i;

function layoutOf({ separator, columns }: Sheet): string {
  return separator + columns.map(({ index }) => index).join();
}

/** A list being written: its text, what the parent has settled in the preview, and what comes of the two. */
export class Draft {
  text = '';
  /** Of the file that the text came from, without its ending. */
  fileName = '';
  sheet = readSheet('');
  reading: Reading = { entries: [], skipped: [] };
  problem = '';
  #separator?: Separator;
  #columns?: Columns;
  #takenBack: Skipped[] = [];

  constructor(text: string = '') {
    this.write(text);
  }

  /** Whatever was taken back before the list was saved stays in. Line 1 names the columns. */
  static of(entries: readonly ListEntry[]): Draft {
    const draft = new Draft(textOf(entries));
    draft.takeBack(draft.reading.skipped.filter(({ line }) => line > 1));
    return draft;
  }

  get columns(): Columns {
    return this.#columns ?? this.sheet.guess;
  }

  /** The title above the words, or "". */
  get title(): string {
    const { rows, headings } = this.sheet;
    const row = rows.find(
      (each) => !headings.has(each) || !(namesColumns(each) || NOT_A_TITLE.test(each.text)),
    );
    return row && headings.has(row) ? row.text.replace(/^[#/*"|\s]+|[:,;*"|\s]+$/g, '') : '';
  }

  write(text: string): void {
    this.text = text;
    if (text.trim() === '') this.#separator = undefined;
    this.#read();
  }

  separateBy(separator: Separator): void {
    this.#separator = separator;
    this.#read();
  }

  /** A column has one role, so choosing one that is in use swaps the two. */
  assign(role: keyof Columns, column: Columns[keyof Columns]): void {
    const before = this.columns;
    const freed = before[role] === 'all' ? null : before[role];
    const moved = (other: number | null): number | null =>
      other !== null && other === column ? freed : other;
    this.#columns =
      column === 'all'
        ? { word: column, clue: null, pinyin: null }
        : { word: before.word, clue: moved(before.clue), pinyin: moved(before.pinyin), [role]: column };
    this.#read();
  }

  takeBack(lines: readonly Skipped[]): void {
    this.#takenBack = this.#takenBack.concat(lines);
    this.#read();
  }

  #read(): void {
    try {
      const sheet = readSheet(this.text, this.#separator);
      if (layoutOf(sheet) !== layoutOf(this.sheet)) this.#columns = undefined;
      this.sheet = sheet;
      // Typing moves lines, and a choice must not pass to whichever line takes the number.
      const lines = new Map(sheet.rows.map(({ line, text }) => [line, text]));
      this.#takenBack = this.#takenBack.filter(({ line, text }) => lines.get(line)?.includes(text));
      this.reading = entriesOf(sheet, this.columns, new Set(this.#takenBack.map(({ id }) => id)));
      this.problem = '';
    } catch (error) {
      this.problem = messageOf(error);
      this.reading = { entries: [], skipped: [] };
    }
  }
}
