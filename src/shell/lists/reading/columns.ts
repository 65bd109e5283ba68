import { bareWord, wordCount } from './cells.js';
import { COLUMN_NAMES, filled } from './headings.js';
import { hasHanzi, hasTone } from './pinyin.js';
import type { Row, Separator } from './rows.js';

/** Which column is which, counting from 0. With `word: 'all'`, every cell is a word. */
export interface Columns {
  word: number | 'all';
  clue: number | null;
  pinyin: number | null;
}

export interface Column {
  index: number;
  /** From the header row, if there is one. */
  name: string;
  /** Its first few cells that have something in them. */
  samples: string[];
}

const EVERY_CELL: Columns = { word: 'all', clue: null, pinyin: null };
/** Cells with more words than this on average read as clues. */
const WORDS_IN_AN_ENTRY = 1.7;
const SAMPLED_ROWS = 100;
const MOST_COLUMNS = 20;

export function columnsIn(rows: readonly Row[], header: Row | undefined): Column[] {
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0),
  );
  return Array.from({ length: width }, (_, index) => ({
    index,
    name: header?.cells[index]?.replace(/[:*]/g, '') ?? '',
    samples: rows.flatMap(({ cells }) => cells[index] || []).slice(0, SAMPLED_ROWS),
  })).filter(({ samples }) => samples.length > 0);
}

function mostly({ samples }: Column, test: (cell: string) => boolean): boolean {
  return samples.filter(test).length > samples.length / 2;
}

function isWordy(column: Column): boolean {
  const words = (cell: string): number => wordCount(bareWord(cell));
  const average = column.samples.reduce((sum, cell) => sum + words(cell), 0) / column.samples.length;
  return average > WORDS_IN_AN_ENTRY && mostly(column, (cell) => words(cell) > 1);
}

/** `columns` leaves out any that the file says hold something else. */
export function guessColumns(
  columns: readonly Column[],
  rows: readonly Row[],
  separator: Separator,
): Columns {
  const named = (name: RegExp): Column | undefined => columns.find((column) => name.test(column.name));
  const texts = columns.filter(
    (column) => mostly(column, (cell) => /\p{L}/u.test(cell)) && !COLUMN_NAMES.other.test(column.name),
  );
  const hanzi = texts.find((column) => mostly(column, hasHanzi));
  const word = named(COLUMN_NAMES.word) ?? hanzi ?? texts.find((column) => !isWordy(column)) ?? texts[0];
  const others = texts.filter((column) => column !== word && !(hanzi && mostly(column, hasHanzi)));
  const isPinyin = (column: Column): boolean =>
    mostly(column, (cell) => hasTone(cell.split(' ').at(-1) ?? ''));
  const pinyin =
    named(COLUMN_NAMES.pinyin) ??
    (hanzi && (others.find(isPinyin) ?? (others.length > 1 ? others[0] : undefined)));
  const rest = others.filter((column) => column !== pinyin);
  const clue = named(COLUMN_NAMES.clue) ?? rest.find(isWordy) ?? rest[0];

  const allShort = hanzi ? others.length === 0 : !texts.some(isWordy);
  const isPair =
    texts.length === 2 &&
    !hanzi &&
    separator !== ',' &&
    separator !== ' ' &&
    !rows.some((row) => /^\d+[.)]/.test(filled(row)[1] ?? ''));
  const isOneLongLine = rows.length === 1 && texts.length > 2 && !hanzi;
  const isGrid =
    texts.length > 1 &&
    ((allShort && !isPair) || isOneLongLine) &&
    !columns.slice(1).some(({ name }) => name);
  return isGrid
    ? EVERY_CELL
    : { word: word?.index ?? 0, clue: clue?.index ?? null, pinyin: pinyin?.index ?? null };
}
