import { statusOf, type Learner } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import { answerTo, factsIn, itemOf, type Fact, type FactRange } from './facts.js';

/** A third of the facts to 10 have a nought in them, yet all follow one rule: a round draws on only this share. */
const SHARE_OF_NOUGHTS = 0.2;

function hasNought(fact: Fact): boolean {
  return [fact.left, fact.right, answerTo(fact)].includes(0);
}

/** The items that one round may ask in one operation. */
export function poolFor(range: FactRange, learner: Learner, random: Random): string[] {
  const wasMissed = (fact: Fact): boolean =>
    statusOf(learner.memories.get(itemOf(fact)), learner.today) === 'missed';
  const facts = factsIn(range).filter(
    (fact) => !hasNought(fact) || wasMissed(fact) || random.fraction() < SHARE_OF_NOUGHTS,
  );
  return [...new Set(facts.map(itemOf))];
}
