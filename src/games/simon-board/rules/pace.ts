import type { Level } from '../../../core/rules.js';

interface Pace {
  /** How long a light stays on in a sequence of up to 5, up to 13, and beyond. */
  flashMs: readonly [short: number, middling: number, long: number];
  gapMs: number;
  /** The time allowed for each press. */
  limitMs: number | null;
}

export const paces: Record<Level, Pace> = {
  easy: { flashMs: [600, 600, 600], gapMs: 250, limitMs: null },
  medium: { flashMs: [500, 420, 340], gapMs: 130, limitMs: 5000 },
  // The 1978 toy's tempo, but for the last step: 290 + 50 ms stays under three flashes a second.
  hard: { flashMs: [420, 320, 290], gapMs: 50, limitMs: 3000 },
};

export function flashMs(level: Level, length: number): number {
  const [short, middling, long] = paces[level].flashMs;
  if (length <= 5) return short;
  return length <= 13 ? middling : long;
}
