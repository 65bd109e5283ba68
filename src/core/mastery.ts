/** How one item went in one round. `ms` is the total time of the right answers. */
export interface Practice {
  item: string;
  right: number;
  wrong: number;
  ms: number;
}

/** All that is remembered about one player and one item. Times are milliseconds since 1970. */
export interface Memory {
  item: string;
  /** How many rounds it has come up in. */
  rounds: number;
  /** From 0 to 1, leaning on recent rounds. */
  accuracy: number;
  /** The time a right answer takes, leaning on recent rounds; null before the first. */
  ms: number | null;
  /** Rounds in a row in which it went well; 0 means that it was missed last time. */
  streak: number;
  lastMet: number;
  due: number;
  /** The scheduler's view: days until recall falls to 90%, and how hard the item is. */
  stability: number;
  difficulty: number;
}

export type Status = 'new' | 'missed' | 'learning' | 'due' | 'known';

/** What rules may know of the player. */
export interface Learner {
  /** False in a seeded round, which must be the same for everyone. */
  adapts: boolean;
  memories: ReadonlyMap<string, Memory>;
  /** The date as the round begins. */
  today: number;
  /** Items that this round is to be about, if any. */
  practise: readonly string[];
}

export const STRANGER: Learner = { adapts: false, memories: new Map(), today: 0, practise: [] };

const STREAK_TO_KNOW = 2;

export function isKnown(memory: Memory): boolean {
  return memory.streak >= STREAK_TO_KNOW;
}

export function statusOf(memory: Memory | undefined, today: number): Status {
  if (!memory) return 'new';
  if (memory.streak === 0) return 'missed';
  if (!isKnown(memory)) return 'learning';
  // Met "in the future" means the clock was wrong once; its due date cannot be trusted.
  return memory.due <= today || memory.lastMet > today ? 'due' : 'known';
}
