import { remember } from '../core/scheduler.js';
import type { Reader } from './store.js';
import type { Memories } from './tables.js';

/** What the model knows of a player, in one game or in all, with the answers of rounds that are still paused. */
export async function readMemories(records: Reader, player: string, game?: string): Promise<Memories[]> {
  const prefix = game ? [player, game] : [player];
  const [stored, saves] = await Promise.all([
    records.list('memories', prefix),
    records.list('saves', prefix),
  ]);
  const byGame = new Map(stored.map((memories) => [memories.game, memories.items]));
  for (const { game, practice, playedAt = Date.now() } of saves)
    if (practice.length > 0) byGame.set(game, remember(byGame.get(game) ?? [], practice, playedAt));
  return [...byGame].map(([game, items]) => ({ player, game, items }));
}
