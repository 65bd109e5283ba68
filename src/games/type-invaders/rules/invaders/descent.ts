import type { Level } from '../../../../core/rules.js';
import {
  isFighting,
  keysIn,
  type Descent,
  type InvadersState,
  type InvadersTurn,
  type Pace,
} from './state.js';

/** An invader lands this many rows below the top. */
export const GROUND = 5;
/** Five words a minute. */
export const FIRST_KEY_MS = 2400;
const SLOWEST_KEY_MS = 5000;
const QUICKEST_KEY_MS = 80;
/** How far one key moves the estimate of the player's speed. */
const KEY_WEIGHT = 0.12;
const QUICKEST_ROW_MS = 900;
const SLOWEST_ROW_MS = 7000;
/** However long its words, the sky can be cleared in the time that this many rows take. */
const ROWS_TO_CLEAR = 3;

/** The time allowed over the time needed. Below 1, invaders come faster than the player zaps them. */
const FIRST_SLACK: Record<Level, number> = { easy: 1.4, medium: 1.3, hard: 1.2 };
const SLACK_LOST_EACH_WAVE = 0.09;
const PACE_SLACK: Record<Pace, number | null> = { untimed: null, steady: 1, fast: 0.8 };

export function positionAt({ from, since, rowMs }: Descent, now: number): number {
  return rowMs === null ? from : from + (now - since) / rowMs;
}

export function learnSpeed(state: InvadersState, ms: number): void {
  const bounded = Math.min(Math.max(ms, QUICKEST_KEY_MS), SLOWEST_KEY_MS);
  state.keyMs += (bounded - state.keyMs) * KEY_WEIGHT;
}

export function easeOff(state: InvadersState): void {
  state.keyMs = Math.min(state.keyMs * 1.3, SLOWEST_KEY_MS);
}

function rowMsFor({ invaders, keyMs, level, pace, wave }: InvadersState): number | null {
  const paceSlack = PACE_SLACK[pace];
  if (paceSlack === null) return null;
  const allowed = keyMs * paceSlack * (FIRST_SLACK[level] - wave * SLACK_LOST_EACH_WAVE);
  const ordinary = invaders.filter(({ shields }) => shields === null);
  const rowKeys = ordinary.map(({ row }) => keysIn(ordinary.filter((other) => other.row === row)));
  const forFullestRow = Math.min(Math.max(0, ...rowKeys) * allowed, SLOWEST_ROW_MS);
  const forLongestWord = Math.max(...invaders.map((invader) => keysIn([invader]))) * keyMs * paceSlack;
  return Math.round(Math.max(QUICKEST_ROW_MS, forFullestRow, forLongestWord / ROWS_TO_CLEAR));
}

/** Carries on from `from` at a speed that suits the player, and wakes at the next whole row. */
export function steer({ state, now }: InvadersTurn, from: number): void {
  const rowMs = isFighting(state) ? rowMsFor(state) : null;
  state.descent = { leg: state.descent.leg + 1, from, since: now, rowMs };
  state.wakeAt = rowMs === null ? null : now + Math.floor((Math.floor(from) + 1 - from) * rowMs);
}
