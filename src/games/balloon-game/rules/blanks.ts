import { answerTo, type Fact } from './facts.js';

/** Which number of a fact the child must find. */
export type Blank = 'left' | 'right' | 'result';

/** Which of a round's facts are asked as missing-number questions. */
export interface Hiding {
  facts: 'none' | 'bonds' | 'all';
  /** The tables being practised: hiding one of these would give the same answer again and again. */
  tables: readonly number[];
}

const BOND_TOTALS = [10, 20];

export function blankIn(fact: Fact, { facts, tables }: Hiding): Blank {
  const { left, operation, right } = fact;
  const isBond = operation === 'add' && BOND_TOTALS.includes(answerTo(fact));
  if (facts === 'none' || (facts === 'bonds' && !isBond)) return 'result';
  if (operation === 'divide') return 'left';
  return operation === 'multiply' && tables.includes(right) && !tables.includes(left) ? 'left' : 'right';
}

/** The sum whose answer fills the blank: 7 × ? = 56 is worked out as 56 ÷ 7. */
export function workingFor(fact: Fact, blank: Blank): Fact {
  if (blank === 'result') return fact;
  const result = answerTo(fact);
  const shown = blank === 'left' ? fact.right : fact.left;
  switch (fact.operation) {
    case 'multiply':
      return { left: result, operation: 'divide', right: shown };
    case 'add':
      return { left: result, operation: 'subtract', right: shown };
    case 'divide':
      return { left: shown, operation: 'multiply', right: result };
    case 'subtract':
      return { left: shown, operation: 'subtract', right: result };
  }
}
