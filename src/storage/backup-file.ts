import * as v from 'valibot';
import { SCHEMAS } from './schemas.js';
import type { Reader, Tables } from './tables.js';

const FORMAT = 'backseat-arcade-backup';
const VERSION = 1;
const LARGEST_MB = 100;

/** Summaries and memories are left out: they are worked out again from the rounds. */
export const BACKED_UP = [
  'players',
  'lists',
  'stickers',
  'settings',
  'saves',
  'preferences',
  'journeys',
  'rounds',
] as const;
export type Backup = { [Name in (typeof BACKED_UP)[number]]: Tables[Name][] };

/** Why a file is refused, in words for a parent. */
export class BackupError extends Error {}

const heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const tables = v.object(Object.fromEntries(BACKED_UP.map((table) => [table, v.array(SCHEMAS[table])])));

export async function writeBackup(records: Reader): Promise<Blob> {
  const backup: Record<string, unknown> = { format: FORMAT, version: VERSION };
  for (const table of BACKED_UP) backup[table] = await records.list(table, []);
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.slice(0, 100).includes(FORMAT)) return undefined;
    throw new BackupError('That backup has been cut short or damaged. Save or send it again.');
  }
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_MB * 1e6)
    throw new BackupError(`That file is over ${LARGEST_MB} MB, the most that a backup can be.`);
  if (file.size === 0) throw new BackupError('That file is empty. Save or send the backup again.');
  const content = parse(await file.text());
  if (!v.is(heading, content)) throw new BackupError('That file is not a Backseat Arcade backup.');
  if (content.version > VERSION)
    throw new BackupError(
      'That backup is from a newer version. Open the app with a signal to update it, then try again.',
    );
  const checked = v.safeParse(tables, content, { abortEarly: true });
  if (!checked.success)
    throw new BackupError(`That backup is damaged, at ${v.getDotPath(checked.issues[0])}.`);
  return checked.output as Backup;
}
