import type { Memory } from '../core/mastery.js';
import { rememberAll } from '../core/scheduler.js';
import { emptySummary, withRound, type RoundRecord, type Summary } from '../core/summary.js';
import { kindOf, withKind } from './format-1.js';
import { inOrder, orderOf } from './rounds.js';
import type { Writer } from './store.js';
import { keyOf } from './tables.js';

/** Bounds the time that the search for a misdated round's place may take. */
const MOST_ROUNDS_REPLAYED = 10_000;

/**
 * Format 1 kept only a round's date, but its memories were made in the true order. A round dated after the
 * last meeting with one of its items is out of place, and goes wherever it best explains those memories.
 */
function inTrueOrder(rounds: RoundRecord[], memories: readonly Memory[]): RoundRecord[] {
  const stored = new Map(memories.map((memory) => [memory.item, memory]));
  const isMisdated = (round: RoundRecord): boolean =>
    round.order === undefined &&
    round.practice.some(({ item }) => (stored.get(item)?.lastMet ?? Infinity) < round.endedAt);
  const misdated = new Set(rounds.filter(isMisdated));
  if (misdated.size === 0) return rounds;

  const fit = (history: RoundRecord[]): number =>
    rememberAll(history).flatMap((memory) =>
      (['lastMet', 'streak', 'due'] as const).filter(
        (field) => memory[field] === stored.get(memory.item)?.[field],
      ),
    ).length;
  const places = rounds.filter((round) => !misdated.has(round)).map((round) => orderOf(round) - 1);
  const tries = Math.ceil(MOST_ROUNDS_REPLAYED / rounds.length);
  let best = { history: rounds, fit: fit(rounds) };
  for (const order of new Set([...places.slice(0, 1), ...places.slice(-tries)])) {
    const history = inOrder(rounds.map((round) => (misdated.has(round) ? { ...round, order } : round)));
    const tried = { history, fit: fit(history) };
    if (tried.fit > best.fit) best = tried;
  }
  return best.history;
}

function withSoloScoresOnly(summary: Summary, history: RoundRecord[]): Summary {
  const { player, game, scores, latestContest } = summary;
  return {
    ...summary,
    scores: Object.fromEntries(Object.entries(scores).filter(([contest]) => !kindOf(game, contest))),
    latestContest: kindOf(game, latestContest)
      ? history.reduce(withRound, emptySummary(player, game)).latestContest
      : latestContest,
  };
}

/** Converts the records of a database from format 1. The mark that asks for it goes in the same transaction. */
export async function migrate(records: Writer): Promise<void> {
  const [pending] = await records.list('marks', ['migration']);
  // Another tab may have got here first.
  if (!pending) return;
  const histories = new Map<string, RoundRecord[]>();
  for (const round of await records.list('rounds', [])) {
    const owner = JSON.stringify([round.player, round.game]);
    if (!histories.get(owner)?.push(round)) histories.set(owner, [round]);
  }
  for (const [owner, rounds] of histories) {
    const key = JSON.parse(owner) as string[];
    const [summary, memories] = await Promise.all([
      records.get('summaries', key),
      records.get('memories', key),
    ]);
    const history = inTrueOrder(inOrder(rounds), memories?.items ?? []).map(withKind);
    const unchanged = new Set(rounds);
    await Promise.all(
      history.filter((round) => !unchanged.has(round)).map((round) => records.put('rounds', round)),
    );
    if (summary) await records.put('summaries', withSoloScoresOnly(summary, history));
    if (memories) await records.put('memories', { ...memories, order: history.map(orderOf).at(-1) });
  }
  await records.delete('marks', keyOf('marks', pending));
}
