import * as v from 'valibot';
import type { Message } from '../core/message.js';
import { fromBackup1 } from './format-1.js';
import { readJsonFile } from './json-file.js';
import { eachTable } from './merge/merge.js';
import type { BackedUp, Backup } from './merge/policies.js';
import { paced, type Pause } from './pace.js';
import { SCHEMAS } from './schemas.js';
import type { Reader } from './store.js';
import type { Tables } from './tables.js';
import { wording } from './wording.js';

const FORMAT = 'backseat-arcade-backup';
const VERSION = 2;
const LARGEST_MB = 100;

/** Why a file is refused, in words for a parent. */
export class BackupError extends Error {
  constructor(readonly reason: Message) {
    super(String(reason));
  }
}

const heading = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

/** All that passes between devices. A save that only keeps a result on this one's screen does not. */
export async function readContents(records: Reader): Promise<Backup> {
  const contents = await eachTable((table) => records.list(table, []));
  return { ...contents, saves: contents.saves.filter(({ finished }) => !finished) };
}

export async function writeBackup(records: Reader): Promise<Blob> {
  const backup = { format: FORMAT, version: VERSION, ...(await readContents(records)) };
  return new Blob([JSON.stringify(backup)], { type: 'application/json' });
}

async function parse(file: Blob): Promise<unknown> {
  const content = await readJsonFile(file).catch(() => {
    throw new BackupError(wording.appMissing);
  });
  if (content ?? !(await file.slice(0, 100).text()).includes(FORMAT)) return content;
  throw new BackupError(wording.cutShort);
}

async function checked<Name extends BackedUp>(
  table: Name,
  records: unknown,
  pause: Pause,
): Promise<Tables[Name][]> {
  const damaged = (...path: unknown[]): BackupError =>
    new BackupError(wording.damaged({ path: [table, ...path].join('.') }));
  if (!Array.isArray(records)) throw damaged();
  await paced(records, pause, (record, index) => {
    const { issues } = v.safeParse(SCHEMAS[table], record, { abortEarly: true });
    if (issues) throw damaged(index, ...(issues[0].path ?? []).map(({ key }) => key));
  });
  return records as Tables[Name][];
}

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[\d+/a-z]*={0,2}$/i.test(text);
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_MB * 1e6) throw new BackupError(wording.tooLarge({ most: LARGEST_MB }));
  if (file.size === 0) throw new BackupError(wording.empty);
  const content = await parse(file);
  if (!v.is(heading, content)) throw new BackupError(wording.notABackup);
  if (content.version > VERSION) throw new BackupError(wording.newer);
  const isFormat1 = content.version < 2;
  const tables: Record<string, unknown> = {
    weeks: [],
    homework: [],
    assignments: [],
    handIns: [],
    recordings: [],
    ...content,
    ...(isFormat1 && { marks: [], parts: [] }),
  };
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  const backup = await eachTable((table) => checked(table, tables[table], pause));
  // Each device has its own set of voices.
  for (const preferences of backup.preferences) delete preferences.voiceName;
  const garbled = backup.recordings.findIndex(({ sound }) => !isBase64(sound));
  if (garbled >= 0) throw new BackupError(wording.damaged({ path: `recordings.${garbled}.sound` }));
  const now = Date.now();
  return isFormat1 ? { ...backup, rounds: backup.rounds.map((round) => fromBackup1(round, now)) } : backup;
}
