import { columnsIn, guessColumns, type Column, type Columns } from './columns.js';
import { filled, findHeadings, namesColumns } from './headings.js';
import { checkCount, checkSize } from './limits.js';
import { guessSeparator, REMARK, rowsOf, type Row, type Separator } from './rows.js';

/** A list as it was laid out, before anything is decided that the preview can change. */
export interface Sheet {
  separator: Separator;
  /** Those with something in them. */
  rows: Row[];
  headings: Map<Row, string>;
  columns: Column[];
  guess: Columns;
}

/** A header is looked for under this many rows of titles. */
const HEADER_DEPTH = 8;

function tidyText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\uFEFF\u200B\u00AD]/g, '')
    .replace(/\r\n?|[\v\f\u2028]/g, '\n')
    .replace(/[\u00A0\u3000]/g, ' ')
    .replace(/[，、]/g, ',')
    .replace(/[；：（）]/g, (wide) => wide.normalize('NFKC'));
}

/** Gives a line of its own to what was run together: Quizlet's rows parted by semicolons, or a title and its words. */
function unfolded(text: string): string {
  const pieces = text.trim().split(';').filter(Boolean);
  const isQuizlet =
    !text.trim().includes('\n') && pieces.length > 1 && pieces.every((piece) => /[\t,]| - /.test(piece));
  return isQuizlet
    ? pieces.join('\n')
    : text.replace(/^([^,;\t\n:]* [^,;\t\n:]*:|spellings:|words:) +(?=([^,\n]{1,20},){2})/gim, '$1\n');
}

/** Anki says which columns hold its own notes: "#deck column:2". */
function isAnkisOwn({ index }: Column, text: string): boolean {
  return new RegExp(`^#\\w+ column:${index + 1}$`, 'm').test(text);
}

/** Throws a `ListError` past a limit. */
export function readSheet(typed: string, chosenSeparator?: Separator): Sheet {
  checkSize(new Blob([typed]).size);
  const text = unfolded(tidyText(typed));
  const separator = chosenSeparator ?? guessSeparator(text);
  const rows = rowsOf(text, separator).filter((row) => filled(row).length > 0);
  const content = rows.filter((row) => !REMARK.test(row.text));
  const header = content
    .slice(0, HEADER_DEPTH)
    .find((row, index) => namesColumns(row) && (index === 0 || filled(row).length > 1));
  const headings = findHeadings(
    rows,
    content.length > 1 || (header && filled(header).length > 1) ? header : undefined,
  );
  const body = rows.filter((row) => !headings.has(row));
  checkCount(body.length);
  const columns = columnsIn(body, header && headings.has(header) ? header : undefined);
  const guess = guessColumns(
    columns.filter((column) => !isAnkisOwn(column, text)),
    body,
    separator,
  );
  return { separator, rows, headings, columns, guess };
}
