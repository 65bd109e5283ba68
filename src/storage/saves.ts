import { isFurther } from '../core/session.js';
import type { RoundRecord } from '../core/summary.js';
import { countRound, recount } from './rounds.js';
import type { Change, Writer } from './store.js';
import { keyOf, type SavedRound } from './tables.js';

/** What is kept of a round that will never be finished: its answers still teach the model. */
export function givenUp({
  id,
  player,
  game,
  contest,
  options,
  practice,
  round,
  playedAt = Date.now(),
}: SavedRound): RoundRecord {
  return {
    ...{ id, player, game, contest, practice },
    mode: String(options.mode),
    kind: 'unfinished',
    outcome: 'lost',
    stars: 1,
    score: 0,
    scoreUnit: '',
    lowerIsBetter: false,
    durationMs: round.now,
    endedAt: playedAt,
    signature: '',
  };
}

/** Answers that teach nothing, as Simon's do, are noted too, or a backup would bring the round back. */
async function keepAnswers(records: Writer, saved: SavedRound): Promise<void> {
  if (!saved.finished && (saved.answers || saved.practice.length)) await countRound(records, givenUp(saved));
}

/** Never moves a round backwards, as a tab that was left behind would. A round that was given up may be taken up again. */
export function saveRound(saved: SavedRound): Change {
  return {
    topic: `save ${saved.id}`,
    async apply(records: Writer): Promise<void> {
      const roundKey = [saved.player, saved.game, saved.id];
      const [counted, there] = await Promise.all([
        records.get('rounds', roundKey),
        records.get('saves', keyOf('saves', saved)),
      ]);
      if (counted && !saved.finished) {
        if (counted.kind !== 'unfinished' || counted.durationMs > saved.round.now) return;
        await records.delete('rounds', roundKey);
        await recount(records, saved);
      }
      if (there?.id === saved.id && isFurther(there, saved)) return;
      if (there && there.id !== saved.id) await keepAnswers(records, there);
      await records.put('saves', saved);
    },
  };
}

export function dropRound(saved: SavedRound): Change {
  return {
    topic: `save ${saved.id}`,
    async apply(records: Writer): Promise<void> {
      const key = keyOf('saves', saved);
      const there = await records.get('saves', key);
      // Another tab may have begun a round of its own under this key.
      const isSame = there?.id === saved.id;
      if (isSame) await records.delete('saves', key);
      await keepAnswers(records, isSame && isFurther(there, saved) ? there : saved);
    },
  };
}

export function moveSave(saved: SavedRound, saveKey: string): Change {
  return {
    topic: `move ${saved.id} ${saveKey}`,
    async apply(records: Writer): Promise<void> {
      const key = keyOf('saves', saved);
      if ((await records.get('saves', key))?.id !== saved.id) return;
      await records.delete('saves', key);
      await records.put('saves', { ...saved, slot: saveKey });
    },
  };
}
