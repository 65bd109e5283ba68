import { storedWord } from '../core/taught.js';
import type { Change, Writer } from './store.js';
import type { Recording, WordList } from './tables.js';

/** Keeps a word's recording or, with no sound, removes it. */
export function saveRecording(recording: Recording): Change {
  return {
    topic: `recording ${recording.item}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('recordings', [recording.item]);
      if (before?.sound === recording.sound) return;
      const savedAt = Math.max(recording.savedAt, (before?.savedAt ?? 0) + 1);
      await records.put('recordings', { ...recording, savedAt });
    },
  };
}

/** A recording lasts as long as some list has its word. */
export function listedIn(lists: readonly WordList[]): (recording: Recording) => boolean {
  const items = new Set(
    lists.flatMap(({ entries, spelling }) => entries.map(({ word }) => storedWord(word, spelling))),
  );
  return ({ item }: Recording): boolean => items.has(item);
}

export async function dropUnlistedRecordings(records: Writer): Promise<void> {
  const isListed = listedIn(await records.list('lists', []));
  for (const recording of await records.list('recordings', []))
    if (!isListed(recording)) await records.delete('recordings', [recording.item]);
}
