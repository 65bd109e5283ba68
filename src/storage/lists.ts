import { contentOf, versionOf, withNewVersion } from './list-versions.js';
import { DELETED, EDITED, mark, Marks } from './marks.js';
import { dropUnlistedRecordings } from './recordings.js';
import type { Change, Reader, Writer } from './store.js';
import type { WordList } from './tables.js';

/** Newest first. */
export async function readLists(records: Reader): Promise<WordList[]> {
  return (await records.list('lists', [])).sort((first, second) => second.savedAt - first.savedAt);
}

export function saveList(list: WordList): Change {
  return {
    topic: `list ${list.id}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('lists', [list.id]);
      if (before && contentOf(before) === contentOf(list)) return;
      const follows = before && versionOf(before);
      if (follows) await records.put('marks', mark('list', follows, EDITED));
      await records.put('lists', withNewVersion(list, await Marks.read(records, 'list'), follows));
      if (before) await dropUnlistedRecordings(records);
    },
  };
}

export function deleteList(id: string): Change {
  return {
    topic: `list ${id}`,
    async apply(records: Writer): Promise<void> {
      const list = await records.get('lists', [id]);
      if (list) await records.put('marks', mark('list', versionOf(list), DELETED));
      await records.delete('lists', [id]);
      await dropUnlistedRecordings(records);
    },
  };
}
