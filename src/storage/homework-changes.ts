import type { Change, Writer } from './store.js';
import type { Homework, SetHomework } from './tables.js';

/** A merge keeps the later, which a wrong clock must not upset. */
function stamp(
  removed: boolean,
  now: number,
  before?: SetHomework,
): Pick<SetHomework, 'removed' | 'changedAt'> {
  return { removed, changedAt: Math.max(now, (before?.changedAt ?? 0) + 1) };
}

/** Gives homework to a child or removes it. What they have played is kept, in case it comes back. */
export function giveHomework(
  player: string,
  homework: Homework,
  now: number,
  removed: boolean = false,
): Change {
  return {
    topic: `homework ${player} ${homework.id}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('homework', [player, homework.id]);
      const kept = before ?? { ...homework, player, played: homework.tasks.map(() => []) };
      await records.put('homework', { ...kept, ...stamp(removed, now, before) });
    },
  };
}

/** Keeps or removes the teacher's own copy. */
export function setHomework(homework: Homework, now: number, removed: boolean = false): Change {
  return {
    topic: `assignment ${homework.id}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('assignments', [homework.id]);
      if (before?.removed !== removed)
        await records.put('assignments', { ...homework, ...stamp(removed, now, before) });
    },
  };
}

/** Notes that a finished round was played for a task. */
export function countForTask(player: string, id: string, task: number, roundId: string): Change {
  return {
    topic: `homework round ${roundId}`,
    async apply(records: Writer): Promise<void> {
      const homework = await records.get('homework', [player, id]);
      if (!homework) return;
      // Sorted as a merge sorts them, so that opening one's own backup changes nothing.
      const played = homework.played.map((ids, place) =>
        place === task ? [...new Set([...ids, roundId])].sort() : ids,
      );
      await records.put('homework', { ...homework, played });
    },
  };
}
