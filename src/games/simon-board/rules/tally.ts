import type { Outcome, Result, Turn } from '../../../core/rules.js';
import { colours, type Colour } from './colours.js';
import { starsFor } from './medals.js';
import type { Toy } from './toy.js';

/** The toy and how far the game has got: what every mode keeps. */
export interface Tally extends Toy {
  /** The length of the longest sequence repeated: the score. */
  completed: number;
  over: boolean;
}

export function finish({ state }: Turn<Tally>): void {
  state.over = true;
  state.dueAt = null;
}

/** The keepsake is the longest sequence repeated, as its colours' initials. */
export function resultOf({ over, sequence, completed }: Tally, outcome: Outcome): Result | null {
  if (!over) return null;
  const initials = sequence.slice(0, completed).map((colour) => colour.charAt(0));
  return { outcome, stars: starsFor(completed), keepsake: initials.join('') };
}

export function sequenceIn(keepsake: string): Colour[] {
  return [...keepsake].flatMap((initial) => colours.filter((colour) => colour.startsWith(initial)));
}
