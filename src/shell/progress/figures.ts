import type { Summary } from '../../core/summary.js';
import type { Reader } from '../../storage/store.js';

/** Solo rounds finished, and the stars that they earned. */
export function totalsOf(summaries: readonly Summary[]): { rounds: number; stars: number } {
  return {
    rounds: summaries.reduce((sum, { won, lost }) => sum + won + lost, 0),
    stars: summaries.reduce((sum, { stars }) => sum + stars, 0),
  };
}

/** Whether a player has anything to their name, even a paused round. */
export async function hasPlayed(records: Reader, player: string): Promise<boolean> {
  const found = await Promise.all([records.list('summaries', [player]), records.list('saves', [player])]);
  return found.flat().length > 0;
}
