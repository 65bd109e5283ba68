import { Configuration, type AnyGame } from '../../frame/configuration.js';
import { saveList } from '../../storage/lists.js';
import { moveSave } from '../../storage/saves.js';
import type { Change, Writer } from '../../storage/store.js';
import { keyOf, type ListEntry, type WordList } from '../../storage/tables.js';
import { posterOf } from '../catalogue.js';
import { propertiesFor } from '../hand-list.js';
import { household } from '../household.js';
import { readFully } from '../stored.js';
import { listGames } from './games.js';

/** The part of a save's key that stands for these entries, such as "words=1x2y3z". */
async function keyPartFor(tag: string, entries: readonly ListEntry[]): Promise<string> {
  await posterOf(tag).load();
  const { game } = customElements.get(tag) as CustomElementConstructor & { game: AnyGame };
  const configuration = new Configuration(game);
  for (const [name, value] of Object.entries(propertiesFor(entries))) configuration.give(name, value);
  return configuration.saveKey;
}

/** A round is saved under the words that it was dealt from, so it must move when they change. */
async function roundsFollowing(tag: string, before: WordList, after: WordList): Promise<Change> {
  const [from, to] = await Promise.all([keyPartFor(tag, before.entries), keyPartFor(tag, after.entries)]);
  return {
    topic: `follow ${tag} ${from} ${to}`,
    async apply(records: Writer): Promise<void> {
      for (const saved of await records.list('saves', [])) {
        const slot = saved.slot
          .split('&')
          .map((part) => (part === from ? to : part))
          .join('&');
        // A round that is already there is this one, or one on another list with the same words.
        if (saved.game === tag && !(await records.get('saves', keyOf('saves', { ...saved, slot }))))
          await moveSave(saved, slot).apply(records);
      }
    },
  };
}

/** Saves a list, new or changed. Every player's paused rounds on it stay with it. */
export async function keepList(list: WordList): Promise<void> {
  const [before, saves] = await readFully((records) =>
    Promise.all([records.get('lists', [list.id]), records.list('saves', [])]),
  );
  const played = listGames.filter(({ tag }) => saves.some(({ game }) => game === tag));
  // A game that will not load must not stop the words being saved.
  const moves = await Promise.allSettled(
    before ? played.map(({ tag }) => roundsFollowing(tag, before, list)) : [],
  );
  const changes = [
    saveList(list),
    ...moves.flatMap((move) => (move.status === 'fulfilled' ? move.value : [])),
  ];
  await Promise.all(changes.map((change) => household.write(change)));
}
