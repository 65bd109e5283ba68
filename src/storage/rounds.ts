import { remember } from '../core/scheduler.js';
import { emptySummary, withRound, type RoundRecord } from '../core/summary.js';
import { keyOf, type Change, type SavedRound, type Writer } from './tables.js';

export function saveRound(saved: SavedRound): Change {
  return {
    topic: `save ${saved.id}`,
    async apply(records: Writer): Promise<void> {
      const finishedElsewhere = await records.get('rounds', [saved.player, saved.game, saved.id]);
      if (!finishedElsewhere) await records.put('saves', saved);
    },
  };
}

export function dropRound(saved: SavedRound): Change {
  return {
    topic: `save ${saved.id}`,
    async apply(records: Writer): Promise<void> {
      const key = keyOf('saves', saved);
      // Another tab may have begun a round of its own in this slot.
      if ((await records.get('saves', key))?.id === saved.id) await records.delete('saves', key);
    },
  };
}

/** Result in, save out, summaries updated. Keyed by round, so two tabs cannot count it twice. */
export function finishRound(saved: SavedRound, round: RoundRecord): Change {
  const { player, game } = round;
  return {
    topic: `finish ${round.id}`,
    async apply(records: Writer): Promise<void> {
      await dropRound(saved).apply(records);
      if (await records.get('rounds', keyOf('rounds', round))) return;
      const summary = (await records.get('summaries', [player, game])) ?? emptySummary(player, game);
      const memories = (await records.get('memories', [player, game]))?.items ?? [];
      await records.put('rounds', round);
      await records.put('summaries', withRound(summary, round));
      await records.put('memories', {
        player,
        game,
        items: remember(memories, round.practice, round.endedAt),
      });
    },
  };
}

/** Puts a guest's name on a finished round. */
export function signRound(round: RoundRecord, signature: string): Change {
  return {
    topic: `sign ${round.id}`,
    async apply(records: Writer): Promise<void> {
      const summary = await records.get('summaries', [round.player, round.game]);
      const scores = summary?.scores[round.contest];
      if (!scores) return;
      const signed = scores.map((score) => (score.id === round.id ? { ...score, signature } : score));
      await records.put('summaries', { ...summary, scores: { ...summary.scores, [round.contest]: signed } });
      await records.put('rounds', { ...round, signature });
    },
  };
}
