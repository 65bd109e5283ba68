import { BACKED_UP, BackupError, type Backup } from './backup-file.js';
import { MOST_PLAYERS } from './players.js';
import { recount } from './rounds.js';
import { keyOf, type Reader, type Table, type Tables, type Writer } from './tables.js';

/** A round is known by its id alone, since the guest's rounds may since have passed to a player. */
function identity<Name extends Table>(table: Name, record: Tables[Name]): string {
  return JSON.stringify(table === 'rounds' ? keyOf(table, record).at(-1) : keyOf(table, record));
}

/** What a backup would add. What is already here is kept, except for an older copy of a list. */
export async function newIn(backup: Backup, records: Reader): Promise<Backup> {
  const unseen = async <Name extends keyof Backup>(table: Name): Promise<[Name, Tables[Name][]]> => {
    const here = new Map((await records.list(table, [])).map((record) => [identity(table, record), record]));
    const isNew = (record: Tables[Name]): boolean => {
      const own = here.get(identity(table, record));
      return !own || ('savedAt' in own && 'savedAt' in record && record.savedAt > own.savedAt);
    };
    return [table, (backup[table] as Tables[Name][]).filter(isNew)];
  };
  const added = Object.fromEntries(await Promise.all(BACKED_UP.map(unseen))) as Backup;
  const players = (await records.list('players', [])).length + added.players.length;
  if (players > MOST_PLAYERS)
    throw new BackupError(
      `That would make ${players} players, and there is room for ${MOST_PLAYERS}. Delete some first.`,
    );

  const finished = await Promise.all(
    added.saves.map(({ player, game, id }) => records.get('rounds', [player, game, id])),
  );
  return { ...added, saves: added.saves.filter((_, index) => !finished[index]) };
}

export async function mergeBackup(backup: Backup, records: Writer): Promise<void> {
  const added = await newIn(backup, records);
  for (const table of BACKED_UP) await Promise.all(added[table].map((record) => records.put(table, record)));
  const owners = new Map(
    added.rounds.map(({ player, game }) => [JSON.stringify([player, game]), { player, game }]),
  );
  for (const owner of owners.values()) await recount(records, owner);
}
