import Papa from 'papaparse';
import { LONGEST_WORD } from '../../../core/words.js';
import type { ListEntry } from '../../../storage/tables.js';
import { bareWord } from './cells.js';
import type { Columns } from './columns.js';
import { filled } from './headings.js';
import { checkCount } from './limits.js';
import { hasHanzi, partChinese, withToneMarks } from './pinyin.js';
import type { Row } from './rows.js';
import type { Sheet } from './sheet.js';

export interface Skipped {
  /** Put it in `takenBack` to have it after all. */
  id: string;
  line: number;
  text: string;
  reason: string;
  /** False when the line has to be edited first. */
  canTakeBack: boolean;
}

export interface Reading {
  entries: ListEntry[];
  skipped: Skipped[];
}

function entryIn(row: Row, word: number, { clue, pinyin }: Columns, sheet: Sheet): ListEntry {
  const cell = (index: number | null): string => row.cells[index ?? -1] ?? '';
  // Quizlet does not quote a clue that has the separator in it, so that clue runs on to the end of its line.
  const runsOn =
    clue !== null &&
    clue > word &&
    /[,;]/.test(sheet.separator) &&
    row.text.includes(`${cell(clue)}${sheet.separator} `);
  const meaning = runsOn ? row.cells.slice(clue).filter(Boolean).join(`${sheet.separator} `) : cell(clue);
  const text = bareWord(row.marked ? cell(word).replace(/^\d+\s+/, '') : cell(word));
  if (!hasHanzi(text)) return { word: text, clue: meaning, pinyin: '' };
  const [character = '', sound = '', rest = ''] =
    pinyin === null ? partChinese(`${text} ${meaning}`) : [text, cell(pinyin), meaning];
  return { word: character, clue: rest, pinyin: withToneMarks(sound) };
}

/** Shouting is how the list was typed, not how its words are spelt. */
function withoutShouting(entries: ListEntry[]): ListEntry[] {
  const shouts = entries.length > 1 && entries.every(({ word }) => word === word.toUpperCase());
  return shouts ? entries.map((entry) => ({ ...entry, word: entry.word.toLowerCase() })) : entries;
}

/** Every row becomes an entry or is listed with its reason. Throws a `ListError` past the limit. */
export function entriesOf(sheet: Sheet, columns: Columns, takenBack: ReadonlySet<string>): Reading {
  const entries: ListEntry[] = [];
  const skipped: Skipped[] = [];
  const firstLines = new Map<string, number>();

  const consider = (id: string, line: number, text: string, entry: ListEntry): void => {
    const skip = (reason: string, canTakeBack: boolean): void =>
      void skipped.push({ id, line, text, reason, canTakeBack });
    const firstLine = firstLines.get(entry.word.toLowerCase());
    if (entry.word === '') return skip('Has no word in the word column', false);
    if ([...entry.word].length > LONGEST_WORD) return skip(`Longer than ${LONGEST_WORD} characters`, false);
    if (!takenBack.has(id) && !/\p{L}/u.test(entry.word)) return skip('Has no letters', true);
    if (!takenBack.has(id) && firstLine) return skip(`Repeats line ${firstLine}`, true);
    firstLines.set(entry.word.toLowerCase(), line);
    checkCount(entries.push(entry));
  };

  for (const row of sheet.rows) {
    const { line, text } = row;
    const id = `${line}`;
    const reason = sheet.headings.get(row);
    if (reason && !takenBack.has(id)) skipped.push({ id, line, text, reason, canTakeBack: true });
    else if (columns.word !== 'all') consider(id, line, text, entryIn(row, columns.word, columns, sheet));
    else
      filled(row).forEach((cell, place) =>
        consider(`${id}.${place}`, line, cell, { word: bareWord(cell), clue: '', pinyin: '' }),
      );
  }
  return { entries: withoutShouting(entries), skipped };
}

/** A saved list as text to edit, which reads back as the same entries. */
export function textOf(entries: readonly ListEntry[]): string {
  const has = (field: keyof ListEntry): boolean => entries.some((entry) => entry[field]);
  // With a second column every line has a bar, so no dash or comma in a word is taken for the separator.
  const needsBars = has('clue') || entries.some(({ word }) => /[^\p{L} ']/u.test(word));
  const fields = (['word', 'pinyin', 'clue'] as const).filter(
    (field) => has(field) || (field === 'clue' && needsBars),
  );
  return Papa.unparse([fields, ...entries.map((entry) => fields.map((field) => entry[field]))], {
    delimiter: '|',
    newline: '\n',
  });
}
