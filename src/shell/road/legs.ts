import { addsToTotals } from '../../core/summary.js';
import { deviceStore } from '../../storage/device-store.js';
import { countForTask } from '../../storage/homework-changes.js';
import { newId } from '../../storage/ids.js';
import type { ListEntry } from '../../storage/tables.js';
import { isSameTask, nextRound, placeIn } from './chooser.js';
import { changeDrive, placeKey, writeLog, type Drive } from './log.js';
import type { Child } from './traveller.js';

export type Dealt = NonNullable<Drive['dealt']>;

/** The round that was left, unless its subject, list or task has since gone, or homework has come. */
export function roundInHand(child: Child): Dealt | undefined {
  const { drive, subjects, tasks } = child;
  const { dealt } = drive;
  if (dealt?.task) return tasks.some(({ task }) => isSameTask(task, dealt.task)) ? dealt : undefined;
  if (nextRound(child)?.task) return undefined;
  const subject = subjects.find(({ game }) => game === dealt?.game);
  const list = dealt?.attributes.list;
  return (list ? subject?.lists.some(({ id }) => id === list) : subject?.isPicked) ? dealt : undefined;
}

/** The words that came with a round of homework; none for any other round. */
export function entriesFor({ homework: all }: Child, { task }: Dealt): readonly ListEntry[] {
  const { homework } = all.find((results) => results.homework.id === task?.homework) ?? {};
  return (task && homework?.tasks[task.place]?.entries) ?? [];
}

/** Notes the round in hand, and how far the car has got in each course. */
export function beginLeg({ player, year, subjects }: Child, { game, reason, attributes, task }: Dealt): void {
  const places = subjects.map((subject): [string, unknown] => {
    const { steps } = subject.syllabus;
    return [placeKey(subject.game, year), (steps[placeIn(subject, year)] ?? steps.at(-1))?.id];
  });
  const dealt = { game, reason, attributes, ...(task && { task }) };
  deviceStore.write(writeLog(player, Object.fromEntries(places)));
  deviceStore.write(changeDrive(player, `deal ${player}`, (drive) => ({ ...drive, dealt })));
}

/**
 * Adds a round to today's drive once, however many tabs finish it, with the stars that it paid.
 * One that was skipped, and so not `played`, only changes the subject.
 */
export function endLeg(
  player: string,
  { game, reason, task }: Dealt,
  played?: { ms: number; roundId: string },
): void {
  if (task && played) deviceStore.write(countForTask(player, task.homework, task.place, played.roundId));
  const id = played?.roundId ?? newId();
  deviceStore.write(
    changeDrive(player, `leg ${id}`, async ({ day, legs }, records) => {
      const record = await records.get('rounds', [player, game, id]);
      const stars = record && addsToTotals(record) ? record.stars : 0;
      const leg = { id, game, reason, ...(task && { task }), ms: played?.ms ?? 0, stars } as const;
      return { day, legs: [...legs.filter((other) => other.id !== id), leg] };
    }),
  );
}
