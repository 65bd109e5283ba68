import { readGivenHomework, type HomeworkResults } from '../../storage/homework.js';
import type { Reader } from '../../storage/store.js';
import { linkTo } from '../router.js';

const DAY = 86_400_000;
/** How long homework stays in a child's sight past its day. Nothing tells them that it is late. */
const STAYS_MS = { toDo: 7 * DAY, done: 2 * DAY };

/** The homework that a child sees. Each gets its full time, even if it was opened or finished after its day. */
export async function readCurrent(records: Reader, player: string, now: number): Promise<HomeworkResults[]> {
  return (await readGivenHomework(records, player)).filter(({ homework, isDone, playedAt }) => {
    const dayEnds = Date.parse(`${homework.day}T24:00`);
    return isDone
      ? now < Math.max(dayEnds, Math.max(playedAt, homework.changedAt) + STAYS_MS.done)
      : now < Math.max(dayEnds, homework.changedAt) + STAYS_MS.toDo;
  });
}

export function roundsIn(all: readonly HomeworkResults[]): { done: number; count: number } {
  const tasks = all.flatMap((results) => results.tasks);
  return {
    done: tasks.reduce((sum, { done }) => sum + done, 0),
    count: tasks.reduce((sum, { wanted }) => sum + wanted, 0),
  };
}

/** Of those that are done, the one that was finished last. */
export function lastDone(all: readonly HomeworkResults[]): HomeworkResults | undefined {
  return all.filter(({ isDone }) => isDone).sort((first, second) => second.playedAt - first.playedAt)[0];
}

export function handInLink({ homework: { player, id } }: HomeworkResults): string {
  return linkTo('hand-in', { player, homework: id });
}
