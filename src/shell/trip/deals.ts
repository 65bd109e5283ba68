import { statusOf } from '../../core/mastery.js';
import type { Memories } from '../../storage/tables.js';

/** How many things a player has missed or has due, by game. */
export function needsIn(memories: readonly Memories[], today: number): Map<string, number> {
  return new Map(
    memories.map(({ game, items }) => [
      game,
      items.filter((memory) => ['missed', 'due'].includes(statusOf(memory, today))).length,
    ]),
  );
}

/** The attributes for a short round. The level is left to the player's own settings. */
export function shortRoundOf(game: string, turnsBefore: number): Record<string, string> {
  switch (game) {
    case 'balloon-game':
      return { mode: 'classic', questions: '10' };
    case 'type-invaders':
      return { mode: 'invaders' };
    case 'pictogram-deck':
      // Meet some characters, then be asked about them.
      return turnsBefore % 2 === 0 ? { mode: 'meaning', pairs: '6' } : { mode: 'review' };
    default:
      return { mode: 'classic' };
  }
}
