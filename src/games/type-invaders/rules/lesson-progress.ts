import { remember } from '../../../core/scheduler.js';
import { memoryOf, readinessOf, standingIn, type Standing } from './lesson-course.js';
import type { LessonState } from './lessons.js';

/** A key that is going well needs no help after this many rounds. */
const ROUNDS_TO_LEARN = 4;
/** Within a lesson, this many right presses are worth a round. */
const PRESSES_IN_A_ROUND = 15;

/** How strongly to show a key and its finger, from 1 (new, or just missed) to 0 (learnt). */
export function helpWith(key: string, { course, coursework, helped }: LessonState): number {
  const memory = memoryOf(course, key);
  if (!memory || helped[key]) return 1;
  const presses = coursework.find(({ item }) => item === key)?.right ?? 0;
  const experience = Math.min(1, (memory.rounds + presses / PRESSES_IN_A_ROUND) / ROUNDS_TO_LEARN);
  return 1 - experience * Math.min(1, readinessOf(course, key)) ** 2;
}

/** Where the next lesson will start from. A standing does not depend on dates, so any will do. */
export function standingAfter({ course, coursework }: LessonState): Standing {
  return standingIn({ ...course, memories: remember(course.memories, coursework, 0) });
}
