import type { Change, Reader, WordList, Writer } from './tables.js';

/** Newest first. */
export async function readLists(records: Reader): Promise<WordList[]> {
  return (await records.list('lists', [])).sort((first, second) => second.savedAt - first.savedAt);
}

export function saveList(list: WordList): Change {
  return { topic: `list ${list.id}`, apply: (records: Writer): Promise<void> => records.put('lists', list) };
}

export function deleteList(id: string): Change {
  return { topic: `list ${id}`, apply: (records: Writer): Promise<void> => records.delete('lists', [id]) };
}
