import type { Summary } from '../core/summary.js';
import { readMemories } from './memories.js';
import type { Change, Reader, Writer } from './store.js';
import type { EarnedSticker, Memories } from './tables.js';

/** All that one player's stickers are worked out from. None of it grows with history. */
export interface Achievements {
  summaries: Summary[];
  memories: Memories[];
  kept: EarnedSticker[];
}

export async function readAchievements(records: Reader, player: string): Promise<Achievements> {
  const [summaries, memories, kept] = await Promise.all([
    records.list('summaries', [player]),
    readMemories(records, player),
    records.list('stickers', [player]),
  ]);
  return { summaries, memories, kept };
}

/** A sticker keeps the date on which it was first earned. */
export function keepSticker(sticker: EarnedSticker): Change {
  const { player, id } = sticker;
  return {
    topic: `sticker ${id} ${player}`,
    async apply(records: Writer): Promise<void> {
      if (!(await records.get('stickers', [player, id]))) await records.put('stickers', sticker);
    },
  };
}
