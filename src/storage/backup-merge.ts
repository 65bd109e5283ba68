import { BackupError, readContents } from './backup-file.js';
import { Marks } from './marks.js';
import { merge } from './merge/merge.js';
import { BACKED_UP, type BackedUp, type Backup } from './merge/policies.js';
import { paced, type Pause } from './pace.js';
import { MOST_PLAYERS } from './players.js';
import { recount } from './rounds.js';
import { isSame } from './same.js';
import type { Reader, Writer } from './store.js';
import { keyOf, type Owner, type Tables } from './tables.js';
import { wording } from './wording.js';

export interface Difference<Item> {
  added: Item[];
  changed: [before: Item, after: Item][];
  removed: Item[];
}

/** What merging a backup would do to this device. */
export interface Comparison {
  here: Backup;
  backup: Backup;
  merged: Backup;
  marks: Marks;
  differences: { [Name in BackedUp]: Difference<Tables[Name]> };
}

/** How much of a long merge's time goes on writing, and not on counting again. */
const WRITING_SHARE = 0.6;

/** A timer would let the transaction end. A request keeps it open, and the page draws while that is answered. */
function pauseIn(records: Reader): Pause {
  return () => records.get('preferences', ['device']);
}

async function differenceIn<Name extends BackedUp>(
  table: Name,
  here: Backup,
  merged: Backup,
  pause: Pause,
): Promise<Difference<Tables[Name]>> {
  const nameOf = (record: Tables[Name]): string => JSON.stringify(keyOf(table, record));
  const unmatched = new Map<string, Tables[Name]>();
  const difference: Difference<Tables[Name]> = { added: [], changed: [], removed: [] };
  await paced(here[table], pause, (record) => unmatched.set(nameOf(record), record));
  await paced(merged[table], pause, (record) => {
    const before = unmatched.get(nameOf(record));
    unmatched.delete(nameOf(record));
    if (!before) difference.added.push(record);
    else if (!isSame(before, record)) difference.changed.push([before, record]);
  });
  return { ...difference, removed: [...unmatched.values()] };
}

async function comparison(
  here: Backup,
  backup: Backup,
  choices: Partial<Backup>[],
  pause: Pause,
): Promise<Comparison> {
  const merged = await merge([here, backup, ...choices], pause);
  const differences: Record<string, unknown> = {};
  for (const table of BACKED_UP) differences[table] = await differenceIn(table, here, merged, pause);
  return { here, backup, merged, marks: new Marks(merged.marks), differences } as Comparison;
}

export async function compare(backup: Backup, records: Reader): Promise<Comparison> {
  return comparison(await readContents(records), backup, [], pauseIn(records));
}

async function write(records: Writer, { differences }: Comparison, pause: Pause): Promise<void> {
  const writes = BACKED_UP.flatMap((table) => {
    const { added, changed, removed }: Difference<Tables[BackedUp]> = differences[table];
    return [
      ...removed.map((record) => (): Promise<void> => records.delete(table, keyOf(table, record))),
      ...[...added, ...changed.map(([, after]) => after)].map(
        (record) => (): Promise<void> => records.put(table, record),
      ),
    ];
  });
  const sent: Promise<void>[] = [];
  const settle = (share?: number): Promise<unknown> => Promise.all(sent.splice(0)).then(() => pause(share));
  await paced(writes, settle, (send) => sent.push(send()));
  await settle(1);
}

async function recountAll(records: Writer, { differences, merged }: Comparison, pause: Pause): Promise<void> {
  const { added, changed, removed } = differences.rounds;
  const nameOf = ({ player, game }: Owner): string => `${player} ${game}`;
  const owners = new Map<string, Owner>(
    [...added, ...changed.flat(), ...removed].map((round) => [nameOf(round), round]),
  );
  const toCount = merged.rounds.map(nameOf).filter((name) => owners.has(name));
  const withRounds = new Set(toCount);
  let done = 0;
  for (const [name, owner] of owners) {
    if (withRounds.has(name))
      await recount(records, owner, (rounds) => pause((done += rounds) / toCount.length));
    else
      for (const table of ['summaries', 'memories'] as const)
        await records.delete(table, [owner.player, owner.game]);
  }
}

/** What backups leave out goes with its player too. */
async function clearUp(records: Writer, { marks }: Comparison): Promise<void> {
  for (const table of ['summaries', 'memories', 'saves'] as const)
    for (const record of await records.list(table, []))
      if (marks.isDeleted(record.player) || marks.idOf(record.player) !== record.player)
        await records.delete(table, keyOf(table, record));
}

/**
 * Merges a backup into the device, within the caller's transaction. A parent's choices are records
 * merged in as well, so they reach the other phone as any edit would.
 */
export async function mergeBackup(
  backup: Backup,
  records: Writer,
  choose: (comparison: Comparison) => Partial<Backup>[],
  report: (share: number) => void,
): Promise<void> {
  const pause = pauseIn(records);
  const plain = await compare(backup, records);
  const choices = choose(plain);
  const chosen = choices.length > 0 ? await comparison(plain.here, backup, choices, pause) : plain;
  const players = chosen.merged.players.length;
  if (players > MOST_PLAYERS) throw new BackupError(wording.tooManyPlayers({ players, most: MOST_PLAYERS }));
  const between = (from: number, to: number): Pause => {
    return (share = 0) => {
      report(from + share * (to - from));
      return pause();
    };
  };
  await write(records, chosen, between(0, WRITING_SHARE));
  await recountAll(records, chosen, between(WRITING_SHARE, 1));
  await clearUp(records, chosen);
}
