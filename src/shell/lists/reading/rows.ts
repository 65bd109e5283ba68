import Papa from 'papaparse';
import { hasMarker, tidyCell, withoutMarker } from './cells.js';
import { hasHanzi, partChinese } from './pinyin.js';

export const SEPARATORS = {
  '\t': 'Tabs',
  ',': 'Commas',
  ';': 'Semicolons',
  '|': 'Bars',
  '-': 'A dash, colon or brackets',
  ' ': 'Spaces',
  '\n': 'New lines only',
};
export type Separator = keyof typeof SEPARATORS;

export interface Row {
  /** Its line in the text, from 1. */
  line: number;
  text: string;
  cells: string[];
  /** Whether it had a bullet or a number. */
  marked: boolean;
}

/** What comes between a word and its clue in a line of prose. */
const DASH = /\s+[-–—=]+\s+|[–—=]|:\s+|-\s+|\s+\((?=[^()]*\)\s*$)/;
/** Markdown's headings and fences, Anki's settings, Pleco's categories and Excel's "sep=". */
export const REMARK = /^\s*(#[#\s]*\p{L}|\/\/|```|sep=.\s*$)/u;

/** The separator that comes first in most lines. A tab or a bar is seldom part of a clue, so it wins its line. */
export function guessSeparator(text: string): Separator {
  const lines = text.split('\n', 200).filter((line) => /\p{L}/u.test(line) && !REMARK.test(line));
  const votes = new Map<Separator, number>();
  for (const line of lines) {
    const bare = withoutMarker(line)
      .replace(/"[^"]*"/g, '""')
      .replace(/^[^,;]*:(?=(.*,){2})/, '');
    const found = /[\t|]/.exec(bare) ?? new RegExp(`[,;]|${DASH.source}`).exec(bare);
    if (!found) continue;
    const separator = (/^[\t|,;]$/.test(found[0]) ? found[0] : '-') as Separator;
    // A lone title with a dash in it must not outvote a lone line of commas.
    votes.set(separator, (votes.get(separator) ?? 0) + (separator === '-' ? 0.99 : 1));
  }
  return [...votes].sort((first, second) => second[1] - first[1])[0]?.[0] ?? '-';
}

function splitProse(line: string, separator: Separator): string[] {
  const text = withoutMarker(line).trim();
  if (separator === '\n') return [text];
  if (separator === ' ') return text.split(/\s+/);
  if (hasHanzi(text.slice(0, 2))) return partChinese(text);
  if (hasMarker(line) && /\s\d+[.)]\s/.test(text)) return text.split(/\s+\d+[.)]\s+/);
  const dash = DASH.exec(text);
  if (!dash) return [text];
  const clue = text.slice(dash.index + dash[0].length);
  return [text.slice(0, dash.index), dash[0].endsWith('(') ? clue.slice(0, -1) : clue];
}

function splitDelimited(text: string, delimiter: string, quoteChar: string): Omit<Row, 'marked'>[] {
  const rows: Omit<Row, 'marked'>[] = [];
  let [start, line, strayQuote] = [0, 1, false];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors, meta }: Papa.ParseStepResult<string[]>): void {
      const source = text.slice(start, meta.cursor);
      rows.push({ line, text: source.trim(), cells: data });
      [start, line] = [meta.cursor, line + source.split('\n').length - 1];
      strayQuote ||= errors.length > 0;
    },
  });
  // A quote that is part of a clue would swallow the lines after it, so then none is special.
  return strayQuote ? splitDelimited(text, delimiter, '\0') : rows;
}

/** Someone adding to a table of bars or tabs may well type "word - clue" instead. */
function withProseSplit(rows: Omit<Row, 'marked'>[], separator: Separator): Omit<Row, 'marked'>[] {
  const tableStart = '\t|'.includes(separator) ? rows.findIndex(({ cells }) => cells.length > 1) : -1;
  return rows.map((row, index) =>
    tableStart >= 0 && index > tableStart && row.cells.length === 1
      ? { ...row, cells: splitProse(row.text, '-') }
      : row,
  );
}

export function rowsOf(text: string, separator: Separator): Row[] {
  const isHtml = /^#html:true/im.test(text);
  const rows = '\t,;|'.includes(separator)
    ? withProseSplit(splitDelimited(text.replace(/([,;|]) +"/g, '$1"'), separator, '"'), separator)
    : text
        .split('\n')
        .map((line, index) => ({ line: index + 1, text: line.trim(), cells: splitProse(line, separator) }));
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => tidyCell(cell, isHtml)),
    marked: hasMarker(row.text) || /^\d+\s/.test(row.text),
  }));
}
