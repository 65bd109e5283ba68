import { answerTo, type Fact } from './facts.js';

/** A wrong answer, and how readily a child would give it. */
export interface Slip {
  value: number;
  weight: number;
}

const LIKELY = 24;
const POSSIBLE = 6;
/** These only make up the numbers, when all five wrong answers must lie on one side of the right one. */
const UNLIKELY = 1;

/** Believable wrong answers: distinct, never negative, and enough to fill the sky on either side where numbers exist. */
export function slipsFor(fact: Fact): Slip[] {
  const answer = answerTo(fact);
  const offBy = (...steps: number[]): number[] => steps.flatMap((step) => [answer - step, answer + step]);
  const { likely, possible } = mistakes(fact, offBy);
  const values = new Set([...likely, ...possible, ...offBy(1, 2, 3, 4, 5)]);
  const weightOf = (value: number): number => {
    if (likely.includes(value)) return LIKELY;
    return possible.includes(value) ? POSSIBLE : UNLIKELY;
  };
  return [...values]
    .filter((value) => value >= 0 && value !== answer)
    .map((value) => ({ value, weight: weightOf(value) }));
}

function mistakes(
  fact: Fact,
  offBy: (...steps: number[]) => number[],
): { likely: number[]; possible: number[] } {
  const { left, operation, right } = fact;
  const hasTens = Math.max(left, answerTo(fact)) > 10;
  const tens = (...steps: number[]): number[] => (hasTens ? offBy(...steps) : []);
  switch (operation) {
    case 'multiply':
      return {
        likely: offBy(left, right),
        possible: [left + right, ...offBy(1, 2 * left, 2 * right), ...tens(10)],
      };
    case 'divide':
      return {
        likely: offBy(1, 2),
        possible: [right, ...offBy(3), ...(left <= 24 ? [left - right] : [])],
      };
    case 'add':
      return {
        likely: [...offBy(1), ...tens(10)],
        possible: [Math.abs(left - right), ...offBy(2), ...tens(9, 11)],
      };
    case 'subtract':
      return {
        likely: [...offBy(1), ...tens(10)],
        possible: [left + right, ...offBy(2), ...tens(9, 11)],
      };
  }
}
