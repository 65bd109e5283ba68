import type { Memory } from '../../../core/mastery.js';
import { HOME_ROW } from '../content/fingers.js';
import { rowsOf, type LayoutId } from '../content/layouts.js';

/** The strongest fingers first, then the two keys that the pointing fingers stretch to. */
const HOME_COLUMNS = [3, 6, 2, 7, 1, 8, 0, 9, 4, 5];
/** Roughly by how many English words each letter opens up. */
const MOST_USEFUL_FIRST = 'eitornaslhdcumpwygbfkvxjqz';
const FIRST_KEYS = 4;
const ACCURATE_ENOUGH = 0.88;
/** Among many keys one is always having a bad day, so an older key need only come this near the mark. */
const NEAR_ENOUGH = 0.8;

/** A player's way through the keys, on one kind of keyboard. */
export interface Course {
  layout: LayoutId;
  /** The time for a key that is quick enough. */
  quickMs: number;
  memories: Memory[];
}

export interface Standing {
  unlocked: string[];
  /** The last of the unlocked keys, if it has been earned and not yet typed. */
  earned: string | null;
  /** The first key that is still locked. */
  next: string | null;
  /** Towards that key, from 0 to 1. */
  progress: number;
}

/** The home row, the other letters, then the capitals. */
export function teachingOrder(layout: LayoutId): string[] {
  const homeRow = rowsOf(layout)[HOME_ROW] ?? [];
  const home = HOME_COLUMNS.map((column) => homeRow[column]?.plain ?? '').filter((key) => /\p{L}/u.test(key));
  const letters = [...new Set([...home, ...MOST_USEFUL_FIRST])];
  return [...letters, ...letters.map((letter) => letter.toUpperCase())];
}

export function memoryOf({ memories }: Course, key: string): Memory | undefined {
  return memories.find(({ item }) => item === key);
}

/** 1 or more once a key is both accurate and quick enough; 0 before it has been typed. */
export function readinessOf(course: Course, key: string): number {
  const memory = memoryOf(course, key);
  if (!memory || memory.ms === null) return 0;
  return Math.min(memory.accuracy / ACCURATE_ENOUGH, course.quickMs / Math.max(memory.ms, 1));
}

/** The newest key must reach the mark, so must the keys on average, and none may be far behind. */
function progressWith(course: Course, keys: readonly string[]): number {
  const readiness = keys.map((key) => readinessOf(course, key));
  const average = readiness.reduce((sum, value) => sum + value, 0) / keys.length;
  return Math.min(1, readiness.at(-1) ?? 0, average, Math.min(...readiness) / NEAR_ENOUGH);
}

/** A key that a lesson has covered never locks again. Meeting it in another mode does not unlock it. */
export function standingIn(course: Course): Standing {
  const order = teachingOrder(course.layout);
  const firstUntaught = order.findIndex((key) => !memoryOf(course, key)?.taught);
  const reached = firstUntaught < 0 ? order.length : Math.max(firstUntaught, FIRST_KEYS);
  const progress = progressWith(course, order.slice(0, reached));
  const earned = progress === 1 ? (order[reached] ?? null) : null;
  const count = earned === null ? reached : reached + 1;
  return {
    unlocked: order.slice(0, count),
    earned,
    next: order[count] ?? null,
    progress: earned === null ? progress : 0,
  };
}
