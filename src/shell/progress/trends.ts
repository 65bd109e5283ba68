import type { RoundRecord } from '../../core/summary.js';

/** A figure for a day, or for a run of days that ended then. */
export interface Point {
  at: number;
  value: number;
}

const MOST_POINTS = 10;
const CHARACTERS_IN_A_WORD = 5;
const MINUTE = 60_000;

/** The rounds of each day played, oldest first. A long history is gathered into runs of days. */
function periodsOf(rounds: readonly RoundRecord[]): { at: number; rounds: RoundRecord[] }[] {
  const byDay = new Map<number, RoundRecord[]>();
  for (const round of rounds) {
    const day = new Date(round.endedAt).setHours(0, 0, 0, 0);
    if (!byDay.get(day)?.push(round)) byDay.set(day, [round]);
  }
  const days = [...byDay.keys()].sort((first, second) => first - second);
  const count = Math.min(days.length, MOST_POINTS);
  const startOf = (period: number): number => Math.floor((period * days.length) / count);
  return Array.from({ length: count }, (_, period) => {
    const run = days.slice(startOf(period), startOf(period + 1));
    return { at: Math.max(...run), rounds: run.flatMap((day) => byDay.get(day) ?? []) };
  });
}

/** Words a minute. */
export function typingSpeeds(rounds: readonly RoundRecord[]): Point[] {
  return periodsOf(rounds.filter(({ practice }) => practice.some(({ ms }) => ms > 0))).map((period) => {
    let characters = 0;
    let minutes = 0;
    for (const { practice } of period.rounds) {
      for (const { right, ms } of practice) {
        characters += right;
        minutes += ms / MINUTE;
      }
    }
    return { at: period.at, value: Math.round((10 * characters) / CHARACTERS_IN_A_WORD / minutes) / 10 };
  });
}

/** The highest score so far. */
export function bestScores(rounds: readonly RoundRecord[]): Point[] {
  let best = 0;
  return periodsOf(rounds).map((period) => {
    for (const { score } of period.rounds) best = Math.max(best, score);
    return { at: period.at, value: best };
  });
}
