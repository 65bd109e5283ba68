import type { Random } from '../../../core/random.js';
import { choicesFor } from './choices.js';
import { answerTo, factOf, type Fact, type Operation } from './facts.js';

/** One fact with its six balloons. */
export interface Question {
  fact: Fact;
  /** The numbers on the balloons, in the order shown. */
  choices: number[];
  /** The numbers picked so far, in order. */
  picked: number[];
  askedAt: number;
}

const SPOKEN: Record<Operation, string> = {
  multiply: 'times',
  divide: 'divided by',
  add: 'plus',
  subtract: 'minus',
};

/** The question at `index` among a round's items. */
export function ask(items: readonly string[], index: number, now: number, random: Random): Question {
  const facts = items.flatMap((item) => factOf(item) ?? []);
  const fact = facts[index];
  if (!fact) throw new RangeError(`The round has no question ${index + 1}.`);
  return {
    fact,
    choices: choicesFor(fact, facts.map(answerTo), random),
    picked: [],
    askedAt: now,
  };
}

export function isSolved({ fact, picked }: Question): boolean {
  return picked.includes(answerTo(fact));
}

export function stillFlying({ choices, picked }: Question): number[] {
  return choices.filter((value) => !picked.includes(value));
}

export function sayFact(fact: Fact): string {
  return `${saySum(fact)} is ${answerTo(fact)}.`;
}

export function sayQuestion(question: Question): string {
  return `What is ${saySum(question.fact)}? Balloons: ${stillFlying(question).join(', ')}.`;
}

function saySum({ left, operation, right }: Fact): string {
  return `${left} ${SPOKEN[operation]} ${right}`;
}
