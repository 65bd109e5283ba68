import { wordCount } from './cells.js';
import { REMARK, type Row } from './rows.js';

export const COLUMN_NAMES = {
  word: /^((spelling |key ?)?words?|spellings?|terms?|front|vocab(ulary)?|characters?|hanzi|chinese|simplified|汉字|词语)$/i,
  clue: /^(clues?|meanings?|definitions?|hints?|back|english|translation|(example )?sentence|意思)$/i,
  pinyin: /^(pinyin|pronunciation|reading|拼音)$/i,
  other: /^(#|no\.?|number|id|week|date|notes?|tags?|level|look|say|cover|write|check)$/i,
};

const SECTION = /^(week|list|set|lesson|unit|year|group|term|class) ?\d+\b|^(name|date|class)\s*[:_]|:$/i;
const TITLE_WORDS =
  /^(spellings|words|vocabulary|homework)$|\b(spellings?|words|vocabulary|homework|week|term|list|year \d|test on)\b/i;

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** A row of column names. "Back, front, look, cover" could be spellings, so one must name the words and one something else. */
export function namesColumns(row: Row): boolean {
  const has = (name: RegExp): boolean => filled(row).some((cell) => name.test(cell.replace(/[:*]/g, '')));
  const { word, clue, pinyin, other } = COLUMN_NAMES;
  return has(word) && (has(clue) || has(pinyin) || has(other) || /^word$/i.test(filled(row).join()));
}

/** The rows that are titles, headings or settings rather than entries, each with the reason. */
export function findHeadings(rows: readonly Row[], header: Row | undefined): Map<Row, string> {
  const headings = new Map<Row, string>();
  const most = (test: (row: Row) => boolean): boolean => rows.filter(test).length > rows.length / 2;
  const mostlyMarked = most((row) => row.marked);
  const mostlyWide = most((row) => filled(row).length > 1);
  const mostlyAdjacent =
    rows.filter((row, index) => rows[index + 1]?.line === row.line + 1).length >= rows.length / 2;

  const looksLikeTitle = (row: Row, next: Row | undefined): boolean => {
    const [first = '', ...others] = filled(row);
    if (header && row.line < header.line) return true;
    if (header || !next || row.marked) return false;
    const standsApart = next.line > row.line + 1 && mostlyAdjacent;
    const isPhrase = wordCount(first) > 1;
    const isNamed = TITLE_WORDS.test(first) && (isPhrase || (others.length === 0 && first.endsWith('s')));
    const isUnlikeNext = isPhrase || (/^\p{Lu}/u.test(first) && !/^\p{Lu}/u.test(next.text));
    return mostlyMarked || isNamed || (others.length === 0 && ((isUnlikeNext && mostlyWide) || standsApart));
  };

  let atTop = true;
  rows.forEach((row, index) => {
    const isSection = !row.marked && SECTION.test(row.text) && (filled(row).length <= 2 || !mostlyWide);
    if (row === header) headings.set(row, 'Names the columns');
    else if (REMARK.test(row.text)) headings.set(row, 'A heading or a setting');
    else if (
      (isSection && !(header && filled(row).length > 1)) ||
      (atTop && looksLikeTitle(row, rows[index + 1]))
    )
      headings.set(row, 'Looks like a title');
    else atTop = false;
  });
  return headings;
}
