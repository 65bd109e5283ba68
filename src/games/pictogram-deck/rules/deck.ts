import type { Learner } from '../../../core/mastery.js';
import { planRound } from '../../../core/plan.js';
import type { Random } from '../../../core/random.js';

/** Two cards are a pair when they share a `character`, however they are drawn. */
export interface Card {
  character: string;
  pinyin: string;
  meaning: string;
}

/** Draws `count` different cards, favouring those that the learner needs. */
export function drawCards(pool: readonly Card[], count: number, learner: Learner, random: Random): Card[] {
  const left = new Set(pool.map(({ character }) => character));
  // A longer plan may ask an item twice, so each card is a plan of its own.
  for (let drawn = 0; drawn < count && left.size > 0; drawn++) {
    for (const character of planRound([...left], 1, learner, random).items) left.delete(character);
  }
  return pool.filter(({ character }) => !left.has(character));
}

export function inWords({ character, pinyin, meaning }: Card): string {
  return `${character}, ${pinyin}, ${meaning}`;
}
