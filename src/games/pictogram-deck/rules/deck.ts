import type { Learner } from '../../../core/mastery.js';
import { planRound } from '../../../core/plan.js';
import type { Random } from '../../../core/random.js';
import nearMeanings from '../content/near-meanings.json';

/** Two cards are a pair when they share a `character`, however they are drawn. */
export interface Card {
  /** One character, or a word of several. */
  character: string;
  pinyin: string;
  meaning: string;
}

/** The side of a card that is shown or asked for. */
export type Aspect = keyof Card;

/** Whether, going by that aspect, either card could be taken for the other: 木 and 目 are both mù. */
export function clash(first: Card, second: Card, aspect: Aspect): boolean {
  const tidy = (card: Card): string => card[aspect].toLowerCase().replaceAll(' ', '');
  const near = (group: string): boolean =>
    [first, second].every(({ character }) => [...group].includes(character));
  if (first.character === second.character) return true;
  return (
    first[aspect] !== '' &&
    (tidy(first) === tidy(second) || (aspect === 'meaning' && nearMeanings.some(near)))
  );
}

/** Draws up to `count` cards that do not clash, favouring those that the learner needs, then those not `justSeen`. */
export function drawCards(
  pool: readonly Card[],
  { count, aspect, justSeen }: { count: number; aspect: Aspect; justSeen: readonly Card[] },
  learner: Learner,
  random: Random,
): Card[] {
  const isFresh = ({ character }: Card): boolean =>
    learner.practise.includes(character) || justSeen.every((seen) => seen.character !== character);
  const drawn: Card[] = [];
  let left = pool;
  while (drawn.length < count && left.length > 0) {
    const candidates = left.some(isFresh) ? left.filter(isFresh) : left;
    // A longer plan may ask an item twice, so each card is a plan of its own.
    const [next] = planRound(
      candidates.map(({ character }) => character),
      1,
      learner,
      random,
    ).items;
    drawn.push(...candidates.filter(({ character }) => character === next));
    left = left.filter((card) => !drawn.some((other) => clash(card, other, aspect)));
  }
  return drawn;
}

export function inWords({ character, pinyin, meaning }: Card): string {
  return [character, pinyin, meaning].filter(Boolean).join(', ');
}
