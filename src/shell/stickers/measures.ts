import { isKnown } from '../../core/mastery.js';
import { keyIn } from '../../games/type-invaders/rules/keystrokes.js';
import type { Summary } from '../../core/summary.js';
import { itemOf, TABLES } from '../../games/balloon-game/rules/facts.js';
import type { Achievements } from '../../storage/stickers.js';

/** How far a player has come, as a count. */
export type Measure = (achievements: Achievements) => number;

function summaryOf({ summaries }: Achievements, tag: string): Summary | undefined {
  return summaries.find(({ game }) => game === tag);
}

function knownItems({ memories }: Achievements, tag: string): string[] {
  const items = memories.find(({ game }) => game === tag)?.items ?? [];
  // A key counts once, whichever keyboard it was learnt on.
  return [...new Set(items.filter(isKnown).map(({ item }) => keyIn(item)))];
}

export function totalStars({ summaries }: Achievements): number {
  return summaries.reduce((total, { stars }) => total + stars, 0);
}

export function roundsFinished({ summaries }: Achievements): number {
  return summaries.reduce((total, { won, lost }) => total + won + lost, 0);
}

export function gamesTried({ summaries }: Achievements): number {
  return summaries.filter(({ won, lost }) => won + lost > 0).length;
}

export function wins(tag: string): Measure {
  return (achievements) => summaryOf(achievements, tag)?.won ?? 0;
}

/** The highest score under any options. Scores in other units belong to other modes. */
export function best(tag: string, unit: string): Measure {
  return (achievements) => {
    const scores = Object.values(summaryOf(achievements, tag)?.scores ?? {}).flat();
    return Math.max(0, ...scores.filter(({ scoreUnit }) => scoreUnit === unit).map(({ score }) => score));
  };
}

export function known(tag: string, pattern = /./): Measure {
  return (achievements) => knownItems(achievements, tag).filter((item) => pattern.test(item)).length;
}

/** Facts known in the strongest of these times tables. Either way round counts, once. */
export function timesFacts(tables: readonly number[]): Measure {
  return (achievements) => {
    const items = new Set(knownItems(achievements, 'balloon-game'));
    const knows = (left: number, right: number): boolean =>
      items.has(itemOf({ left, operation: 'multiply', right }));
    return Math.max(
      ...tables.map((table) => TABLES.filter((times) => knows(times, table) || knows(table, times)).length),
    );
  };
}
