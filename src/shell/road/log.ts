import * as v from 'valibot';
import { saveSettings } from '../../storage/profile.js';
import type { Change, Reader, Writer } from '../../storage/store.js';
import { REASONS } from './chooser.js';

/** The road keeps a settings record as a game does, so it is backed up, merged and inherited in the same way. */
const GAME = 'road';

export const LENGTHS = [5, 10, 15, 20];
const USUAL_MINUTES = 10;

const amount = v.pipe(v.number(), v.finite());
const task = v.optional(v.object({ homework: v.string(), place: amount }));
const round = { game: v.string(), reason: v.picklist(REASONS), task };
const driveSchema = v.object({
  day: v.string(),
  legs: v.array(
    v.object({ ...round, id: v.optional(v.string()), ms: amount, stars: v.picklist([0, 1, 2, 3]) }),
  ),
  /** The round in hand, which comes back until it is finished or skipped. */
  dealt: v.optional(v.object({ ...round, attributes: v.record(v.string(), v.string()) })),
});

export type Drive = v.InferOutput<typeof driveSchema>;

/** What the road remembers of one child. Nothing counts days, so there is no streak to lose. */
export interface Log {
  minutes: number;
  /** The games that a parent has picked, if they have. */
  subjects: string[] | undefined;
  drive: Drive;
  reached(this: void, game: string, year: number | null): string | undefined;
}

/** A place is kept for each school year, so that a new year starts at its own beginning. */
export function placeKey(game: string, year: number | null): string {
  return `reached ${game} ${year}`;
}

/** Each day starts afresh, but for a round of homework that was left half done. */
function driveOn(day: string, last: Drive | undefined): Drive {
  if (last?.day === day) return last;
  return { day, legs: [], ...(last?.dealt?.task && { dealt: last.dealt }) };
}

export async function readLog(records: Reader, player: string, now: number): Promise<Log> {
  const { options = {} } = (await records.get('settings', [player, GAME])) ?? {};
  const { minutes, subjects, drive } = options;
  return {
    minutes: LENGTHS.find((length) => length === minutes) ?? USUAL_MINUTES,
    subjects: v.is(v.array(v.string()), subjects) ? subjects : undefined,
    drive: driveOn(new Date(now).toDateString(), v.is(driveSchema, drive) ? drive : undefined),
    reached(game: string, year: number | null): string | undefined {
      const id = options[placeKey(game, year)];
      return typeof id === 'string' ? id : undefined;
    },
  };
}

export function writeLog(player: string, changes: Record<string, unknown>): Change {
  return {
    topic: `road ${player} ${Object.keys(changes).join()}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('settings', [player, GAME]);
      const options = { ...before?.options, ...changes };
      await saveSettings({ player, game: GAME, signature: '', options }).apply(records);
    },
  };
}

/** Works from the drive as it is stored, which another tab may have added to. */
export function changeDrive(
  player: string,
  topic: string,
  change: (drive: Drive, records: Reader) => Drive | Promise<Drive>,
): Change {
  const now = Date.now();
  return {
    topic,
    async apply(records: Writer): Promise<void> {
      const { drive } = await readLog(records, player, now);
      await writeLog(player, { drive: await change(drive, records) }).apply(records);
    },
  };
}
