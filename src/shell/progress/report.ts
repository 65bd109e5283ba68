import type { RoundRecord, Summary } from '../../core/summary.js';
import type { Point } from '../../frame/charts/trend.js';
import { deviceStore } from '../../storage/device-store.js';
import { readMemories } from '../../storage/memories.js';
import { inOrder } from '../../storage/rounds.js';
import type { Reader } from '../../storage/store.js';
import { GUEST, type Memories, type Settings } from '../../storage/tables.js';
import { courses } from '../courses.js';
import { hasPlayed } from './figures.js';

/** All that the page shows of one player, but for the charts over time. */
export interface Report {
  memories: Memories[];
  summaries: Summary[];
  settings: Settings[];
  guestHasPlayed: boolean;
}

export interface History {
  /** Oldest first. */
  rounds: RoundRecord[];
  /** By game. */
  trends: Record<string, Point[][]>;
}

export async function readReport(records: Reader, player: string): Promise<Report> {
  const [memories, summaries, settings, guestHasPlayed] = await Promise.all([
    readMemories(records, player),
    records.list('summaries', [player]),
    records.list('settings', [player]),
    hasPlayed(records, GUEST),
  ]);
  return { memories, summaries, settings, guestHasPlayed };
}

/** Null if it cannot be read. */
export function readHistory(player: string): Promise<History | null> {
  return deviceStore
    .readPatiently(async (records) => {
      const rounds = await records.list('rounds', [player]);
      const trends = courses().map(
        ({ tag, card }) => [tag, card.trends?.(rounds.filter(({ game }) => game === tag)) ?? []] as const,
      );
      return { trends: Object.fromEntries(trends), rounds: inOrder(rounds) };
    })
    .catch(() => null);
}
