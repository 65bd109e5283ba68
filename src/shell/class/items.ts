import type { Text } from '../../core/message.js';
import { wordIn } from '../../core/taught.js';
import type { Homework, TaskScore } from '../../storage/tables.js';
import { courseOf, itemIn } from '../courses.js';

/** Something that a child missed. */
export interface Missed {
  /** The same for every child, whatever they typed on. */
  id: string;
  game: string;
  name: Text;
}

/** What was missed in some tasks, each once and as people read it. The teacher's own words keep their capitals. */
export function missedIn(tasks: readonly TaskScore[], homework?: Homework): Missed[] {
  const all = tasks.flatMap(({ game, missed }) => {
    const course = courseOf(game);
    const entries = homework?.tasks.flatMap((task) => (task.game === game ? task.entries : [])) ?? [];
    return missed.map((stored): Missed => {
      const item = course ? itemIn(course, stored) : stored;
      const own = entries.find(({ word }) => word.toLowerCase() === wordIn(item).word);
      return { id: `${game} ${item}`, game, name: own?.word ?? course?.items?.nameOf?.(item) ?? item };
    });
  });
  return [...new Map(all.map((item) => [item.id, item])).values()];
}
