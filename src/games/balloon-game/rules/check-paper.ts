import type { Random } from '../../../core/random.js';
import { numbersFrom, type Fact } from './facts.js';

export const QUESTIONS = 25;
export const PRACTICE_QUESTIONS = 3;

const CHECKED_TABLES = numbersFrom(2, 12);
/** The tables of Key Stage 1, which get few questions between them. */
const EARLY_TABLES = [2, 5, 10];
const EARLY_QUESTIONS = { fewest: 3, most: 7 };
/** A table may have this many questions more than its fewest. */
const LEEWAY = 2;

function fewestFrom(table: number): number {
  if (table === 2 || table === 10) return 0;
  return [3, 4, 5, 11].includes(table) ? 1 : 2;
}

function times(left: number, right: number): Fact {
  return { left, operation: 'multiply', right };
}

/** The table of each question: every table's fewest, then the spare places by lot. */
function drawTables(random: Random): number[] {
  const certain = CHECKED_TABLES.flatMap((table) => Array<number>(fewestFrom(table)).fill(table));
  const spare = random.shuffled(CHECKED_TABLES.flatMap((table) => Array<number>(LEEWAY).fill(table)));
  return random.shuffled([...certain, ...spare].slice(0, QUESTIONS));
}

function meetsTheLimits(paper: readonly Fact[]): boolean {
  const early = paper.filter(({ left }) => EARLY_TABLES.includes(left)).length;
  const pairs = new Set(paper.map(({ left, right }) => `${Math.min(left, right)} ${Math.max(left, right)}`));
  return pairs.size === paper.length && early >= EARLY_QUESTIONS.fewest && early <= EARLY_QUESTIONS.most;
}

/** Three easy practice questions, then 25 with no repeat or reversal. Both factors keep to the tables' limits. */
export function drawPaper(random: Random): Fact[] {
  const practice = random
    .shuffled(CHECKED_TABLES)
    .slice(0, PRACTICE_QUESTIONS)
    .map((table) => times(1, table));
  for (;;) {
    const seconds = drawTables(random);
    const paper = drawTables(random).map((table, index) => times(table, seconds[index] ?? table));
    if (meetsTheLimits(paper)) return [...practice, ...paper];
  }
}
