import type { Memory } from '../core/mastery.js';
import { remember, rememberAll } from '../core/scheduler.js';
import { emptySummary, withRound, type RoundRecord } from '../core/summary.js';
import type { Change, Writer } from './store.js';
import { keyOf, type Owner, type SavedRound } from './tables.js';

/** How many rounds are counted between two pauses. */
const BATCH = 200;

export function orderOf({ order, endedAt }: RoundRecord): number {
  return order ?? endedAt;
}

/** As they were played. Every device breaks a tie in the same way. */
export function inOrder(rounds: RoundRecord[]): RoundRecord[] {
  return rounds.sort(
    (first, second) =>
      orderOf(first) - orderOf(second) || first.endedAt - second.endedAt || (first.id < second.id ? -1 : 1),
  );
}

/** Works a player's summary and memories of a game out afresh from their rounds. */
export async function recount(
  records: Writer,
  { player, game }: Owner,
  counted?: (rounds: number) => Promise<unknown>,
): Promise<void> {
  const rounds = inOrder(await records.list('rounds', [player, game]));
  const order = rounds.map(orderOf).at(-1);
  let summary = emptySummary(player, game);
  let items: Memory[] = [];
  while (rounds.length > 0) {
    const batch = rounds.splice(0, BATCH);
    summary = batch.reduce(withRound, summary);
    items = rememberAll(batch, items);
    await counted?.(batch.length);
  }
  await records.put('summaries', summary);
  await records.put('memories', { player, game, items, order });
}

/** Two tabs can play one saved round to different ends. A result beats giving up, and a better score a worse. */
function beats(round: RoundRecord, counted: RoundRecord): boolean {
  if (counted.kind === 'unfinished')
    return round.kind !== 'unfinished' || round.durationMs > counted.durationMs;
  const bestOf = (rounds: RoundRecord[]): number | undefined =>
    rounds.reduce(withRound, emptySummary(round.player, round.game)).scores[counted.contest]?.[0]?.score;
  return bestOf([counted, round]) !== bestOf([counted]);
}

/** Adds a round to the history, the summary and the memories. Keyed by round, so two tabs cannot count it twice. */
export async function countRound(records: Writer, played: RoundRecord): Promise<void> {
  const { player, game, endedAt } = played;
  const [counted, summary, memories] = await Promise.all([
    records.get('rounds', keyOf('rounds', played)),
    records.get('summaries', [player, game]),
    records.get('memories', [player, game]),
  ]);
  if (counted && !beats(played, counted)) return;
  // It comes after every round that is here, whatever the clock says.
  const order = Math.max(endedAt, (memories?.order ?? -Infinity) + 1);
  const round = order === endedAt ? played : { ...played, order };
  await records.put('rounds', round);
  // One is missing if this is the first round, or if it has been damaged.
  if (counted || !summary || !memories) await recount(records, round);
  if (counted) return;
  if (summary) await records.put('summaries', withRound(summary, round));
  if (memories)
    await records.put('memories', {
      player,
      game,
      items: remember(memories.items, round.practice, endedAt),
      order,
    });
}

/** Result in and save out, in one transaction. */
export function finishRound(saved: SavedRound, round: RoundRecord): Change {
  return {
    topic: `finish ${round.id}`,
    async apply(records: Writer): Promise<void> {
      const key = keyOf('saves', saved);
      // Another tab may have begun a round of its own under this key.
      if ((await records.get('saves', key))?.id === saved.id) await records.delete('saves', key);
      await countRound(records, round);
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
      const counted = await records.get('rounds', keyOf('rounds', round));
      await records.put('rounds', { ...(counted ?? round), signature });
    },
  };
}
