import { withoutMarker } from './lines.js';
import { whole } from './patterns.js';
import { hasHanzi, hasTone } from './pinyin.js';
import {
  introducesWords,
  isCapitalised,
  isDay,
  isMethod,
  isPattern,
  isSeason,
  isSection,
  isTalk,
  wordsIn,
} from './school-talk.js';

/** `section` names the list that a row belongs to. */
export type Role = 'word' | 'clue' | 'pinyin' | 'section' | 'number' | 'other';

export interface Column {
  index: number;
  /** From the header row, if there is one. */
  name: string;
  role: Role;
  /** Its first cells that have something in them. */
  samples: string[];
}

const NAMES: [Role, RegExp][] = [
  [
    'word',
    whole(`(?:\\w+_|key)?words? spellings? terms? front vocab(?:ulary)? characters? hanzi
      chinese simplified french spanish german
      palabras? vocabulario t[eé]rminos? car[aá]cter(?:es)? chino 汉字 词语 生字 生词`),
  ],
  [
    'clue',
    whole(`clues? meanings? definitions? hints? back english translation (?:example_|dictation_)?sentences?
      examples? pistas? significados? definici[oó]n(?:es)? traducci[oó]n
      (?:frases?|oraci[oó]n(?:es)?)(?:_de_ejemplo)? ejemplos? 意思 英文`),
  ],
  ['pinyin', whole('pinyin pronunciation reading pronunciaci[oó]n 拼音')],
  [
    'section',
    /^(?:week|list|set|lesson|unit|deck|semana|lista|tema|unidad|lecci[oó]n)(?: name| number| no\.?)?$/i,
  ],
  [
    'other',
    whole(`# no\\.? number id date day notes? tags? level stage group year grade type rule pattern sound
      category part_of_speech traditional say cover write check score
      (?:try|attempt|practi[cs]e)_?\\d? \\d\\w\\w_(?:try|attempt|go)
      n\\.?[º°] n[uú]mero fecha d[ií]a notas? nivel grupo curso regla categor[ií]a`),
  ],
];
/** No column is called this, so a row that has one is a row of words. */
const LITTLE_WORD = /^(?:y|de|el|la|que)$/i;
/** Cells with more words than this on average read as clues. */
const WORDS_IN_AN_ENTRY = 1.7;
const SAMPLES = 100;

const bare = (cell: string): string => cell.replace(/[:*]/g, '');
const roleNamed = (cell: string): Role | undefined => NAMES.find(([, name]) => name.test(bare(cell)))?.[0];
const namesList = (cell: string): boolean => isSection(cell) || isDay(cell) || isTalk(cell);

/** Words come once each, where a stage or a group comes again and again. */
const repeats = (cells: readonly unknown[]): boolean =>
  cells.length > 3 && new Set(cells).size <= cells.length / 2;

/** Whether a row names the columns under it. "Back, front, look, cover" could be spellings, so one name is not enough. */
export function isHeader(row: readonly string[], below: readonly (readonly string[])[]): boolean {
  const cells = row.filter(Boolean);
  const roles = cells.map(roleNamed);
  if (isMethod(cells) || (cells.length > 1 && isPattern(cells))) return true;
  const isAllNames =
    cells.length > 1 && cells.filter((cell, place) => roles[place] ?? isDay(cell)).length > cells.length / 2;
  if (
    isAllNames &&
    !cells.some((cell) => LITTLE_WORD.test(cell)) &&
    roles.includes('word') &&
    (cells.every(isCapitalised) || roles.some((role) => role !== 'word'))
  )
    return true;
  const columns = row.map((cell, place) => ({
    cell,
    under: below.map((cells) => cells[place] ?? '').filter(Boolean),
  }));
  const standsOver = ({ cell, under }: (typeof columns)[number]): boolean =>
    repeats(under) || (isCapitalised(cell) && under.length > 0 && !under.some(isCapitalised));
  if (cells.length > 1 && roles.includes('word') && columns.some(standsOver)) return true;
  const under = below.flat().filter((cell) => /^\p{L}/u.test(cell) && !isSection(cell));
  if (under.length === 0) return cells.length > 1 && cells.every((cell) => isSection(cell));
  const isList = (cell: string, place: number): boolean =>
    namesList(cell) || (place === 0 && isCapitalised(cell));
  if (
    cells.length > 1 &&
    cells.every(isList) &&
    cells.every((cell) => wordsIn(cell).length <= 4) &&
    (!under.some(isDay) || cells.some(isSection))
  )
    return true;
  return (
    below.length > 1 &&
    cells.length > 1 &&
    cells.every(isCapitalised) &&
    under.filter(isCapitalised).length < under.length / 4
  );
}

/** Whether a row further down starts the table afresh. */
export function isNewHeader(row: readonly string[]): boolean {
  return isHeader(row, []);
}

function roleOf(name: string, samples: readonly string[]): Role {
  const mostly = (test: (cell: string) => boolean): boolean =>
    samples.filter(test).length > samples.length / 2;
  const words = (cell: string): number => wordsIn(withoutMarker(cell).replace(/\([-–][^()]*\)/, '')).length;
  const named = roleNamed(name);
  if (mostly((cell) => isSection(cell) && words(cell) <= 4) || (named === 'section' && samples.length > 0))
    return 'section';
  if (mostly((cell) => !/\p{L}/u.test(withoutMarker(`${cell} `)))) return 'number';
  if (/^term$/i.test(name) && samples.every(isSeason)) return 'section';
  if (named) return named;
  if (mostly(hasHanzi)) return mostly((cell) => /[。,]/.test(cell)) ? 'other' : 'word';
  if (repeats(samples) || mostly((cell) => isPattern([cell]))) return 'other';
  const isWordy =
    samples.reduce((sum, cell) => sum + words(cell), 0) / samples.length > WORDS_IN_AN_ENTRY &&
    mostly((cell) => words(cell) > 1);
  return isWordy ? 'clue' : 'word';
}

export const isChinese = ({ samples }: Column): boolean =>
  samples.filter(hasHanzi).length > samples.length / 2;

/** Beside Chinese, the other columns say how it sounds and what it means. */
function besideChinese(columns: Column[]): void {
  const others = columns.filter(
    (column) => !isChinese(column) && ['word', 'clue', 'pinyin'].includes(column.role),
  );
  const hasTones = ({ samples }: Column): boolean =>
    samples.filter((cell) => hasTone(wordsIn(cell).at(-1) ?? '')).length > samples.length / 2;
  const isNamed = others.some(({ role }) => role === 'pinyin');
  const toneless = others.length > 1 && !isNamed && !others.some(hasTones) ? others[0] : undefined;
  // Spanish accents look like the second tone, so a column with no other tone gives way to one that has some.
  const isSure = ({ role, samples }: Column): boolean =>
    role === 'pinyin' || samples.some((cell) => hasTone(cell.replace(/[áéíóú]/gi, '')));
  const isPinyin = (column: Column): boolean =>
    column.role === 'pinyin' ||
    column === toneless ||
    (hasTones(column) && (isSure(column) || !others.some(isSure)));
  for (const column of others) column.role = isPinyin(column) ? 'pinyin' : 'clue';
  // Simplified beside traditional.
  if (others.length > 0)
    for (const [place, column] of columns.entries())
      if (isChinese(column) && columns[place - 1]?.role === 'word' && isChinese(columns[place - 1] as Column))
        column.role = 'other';
}

/** `ignored` are columns that the file itself says hold something else. */
export function columnsOf(
  rows: readonly (readonly string[])[],
  header: readonly string[],
  ignored: readonly number[],
): Column[] {
  const samples: string[][] = [];
  for (const row of rows)
    row.forEach((cell, index) => {
      if (/[\p{L}\p{N}]/u.test(cell) && (samples[index] ??= []).length < SAMPLES) samples[index].push(cell);
    });
  const columns = samples.flatMap((cells, index): Column => {
    const name = bare(header[index] ?? '');
    return { index, name, samples: cells, role: ignored.includes(index) ? 'other' : roleOf(name, cells) };
  });
  const [side, ...rest] = columns;
  // Days down the side of a grid name its rows.
  if (
    side?.role === 'word' &&
    side.samples.every(isDay) &&
    rest.length > 1 &&
    !rest.some(({ samples }) => samples.every(isDay))
  )
    side.role = header.some(isSection) ? 'other' : 'section';
  const words = columns.filter(({ role }) => role === 'word');
  if (words.some(isChinese)) besideChinese(columns);
  else if (words.some(({ name }) => roleNamed(name) === 'word'))
    for (const column of words)
      if (!roleNamed(column.name) && !introducesWords(column.name)) column.role = 'other';
  // A table of phrases, or one whose header is out of step, still has its words somewhere.
  const first =
    columns.find(({ role }) => role === 'clue') ??
    columns.find(({ role, samples }) => role === 'other' && isMethod(header) && !repeats(samples));
  if (first && words.length === 0) first.role = 'word';
  return columns;
}
