import type { Card } from '../rules/deck.js';
import hanzi from './hanzi.json';

interface CardSet {
  name: string;
  cards: Card[];
}

/** A set's place in this list is its public number, so the order never changes. */
export const sets: readonly CardSet[] = hanzi;

/** The cards of the set with that number, or of every set for "random". */
export function cardsOf(set: string): Card[] {
  return sets.filter((_, index) => set === 'random' || set === `${index + 1}`).flatMap(({ cards }) => cards);
}

/** A page's own cards if it gave any, or else the chosen set. */
export function poolOf({ cards, set }: { cards: Card[]; set: string }): Card[] {
  return cards.length > 0 ? cards : cardsOf(set);
}
