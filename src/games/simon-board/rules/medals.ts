import type { Stars } from '../../../core/rules.js';

export interface Medal {
  name: 'bronze' | 'silver' | 'gold' | 'diamond';
  rounds: number;
}

/** As on the toy, repeating this many wins the game. */
export const ROUNDS_TO_WIN = 31;

export const medals: readonly Medal[] = [
  { name: 'bronze', rounds: 8 },
  { name: 'silver', rounds: 14 },
  { name: 'gold', rounds: 20 },
  { name: 'diamond', rounds: ROUNDS_TO_WIN },
];

/** The medal that completing exactly this round brings. */
export function medalAt(completed: number): Medal | undefined {
  return medals.find(({ rounds }) => rounds === completed);
}

export function bestMedal(completed: number): Medal | undefined {
  return medals.findLast(({ rounds }) => rounds <= completed);
}

export function nextMedal(completed: number): Medal | undefined {
  return medals.find(({ rounds }) => rounds > completed);
}

export function starsFor(completed: number): Stars {
  if (bestMedal(completed)) return 3;
  return completed >= 4 ? 2 : 1;
}
