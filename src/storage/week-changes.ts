import type { Change, Writer } from './store.js';
import { keyOf, type Week } from './tables.js';

/** Gives a list to a player or, with no test day, takes it back. */
export function giveList(week: Week): Change {
  return {
    topic: `week ${week.player} ${week.list}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('weeks', keyOf('weeks', week));
      if (before?.testDay === week.testDay) return;
      // A merge keeps the later, which a wrong clock must not upset.
      await records.put('weeks', { ...week, givenAt: Math.max(week.givenAt, (before?.givenAt ?? 0) + 1) });
    },
  };
}
