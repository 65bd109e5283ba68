import { Random } from '../../core/random.js';
import type { Journey, JourneyTurn } from '../../storage/tables.js';

export const MINUTE = 60_000;
export const SHORTEST_MINUTES = 15;
export const LONGEST_MINUTES = 360;
const BREAK_EVERY_MS = 10 * MINUTE;
/** A round in hand may be finished this long after arriving. */
const WIND_DOWN_MS = 10 * MINUTE;
/** Stars are paid for time spent trying, so a slow, small child earns them as fast as a quick one. */
const STAR_MS = 30_000;
/** A phone left on the seat earns no more than this for each answer. */
const LONGEST_THOUGHT_MS = 30_000;
/** The goal is met by playing for this share of the journey. */
const GOAL_SHARE = 1 / 3;
/** A skipped turn counts as one of about the usual length, or a sleeping child would be next for ever. */
const SKIPPED_MS = 2 * MINUTE;
/** With this many things to work on, a game comes up twice as often as one with none. */
const GREAT_NEED = 6;

export type Stage = 'pass' | 'round' | 'break' | 'arrived';

export function setOff(players: string[], games: string[], minutes: number, now: number): Journey {
  return {
    id: 'current',
    players,
    games,
    startedAt: now,
    endsAt: now + minutes * MINUTE,
    turns: [],
    dealt: null,
    breaks: 0,
    lastBreakAt: now,
  };
}

export function stageAt({ dealt, endsAt, lastBreakAt, turns }: Journey, now: number): Stage {
  if (dealt && now < endsAt + WIND_DOWN_MS) return 'round';
  if (now >= endsAt) return 'arrived';
  const playedSinceBreak = turns.some(({ endedAt }) => endedAt > lastBreakAt);
  return playedSinceBreak && now - lastBreakAt >= BREAK_EVERY_MS ? 'break' : 'pass';
}

/** From 0 at setting off to 1 on arrival. */
export function progressAt({ startedAt, endsAt }: Journey, now: number): number {
  return Math.min(Math.max((now - startedAt) / (endsAt - startedAt), 0), 1);
}

export function minutesLeft({ endsAt }: Journey, now: number): number {
  return Math.max(0, Math.ceil((endsAt - now) / MINUTE));
}

/** Moves the arrival. After a long stop it counts from now, not from an arrival that has passed. */
export function withMoreTime(journey: Journey, minutes: number, now: number): Journey {
  const wanted = Math.max(journey.endsAt, now) + minutes * MINUTE;
  const endsAt = Math.min(Math.max(wanted, now), now + LONGEST_MINUTES * MINUTE);
  return { ...journey, endsAt, startedAt: Math.min(journey.startedAt, endsAt - 1) };
}

function total({ turns }: Journey, player: string, field: 'ms' | 'activeMs'): number {
  return turns.reduce((sum, turn) => sum + (turn.player === player ? turn[field] : 0), 0);
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** Whoever has had the phone for the least time. */
export function nextPlayer(journey: Journey): string {
  return least(journey.players, (player) => total(journey, player, 'ms'));
}

/** The games take turns, leaning to those in which the player has `needs`: things missed or due. */
export function nextGame(journey: Journey, player: string, needs: ReadonlyMap<string, number>): string {
  const played = journey.turns.filter((turn) => turn.player === player).map(({ game }) => game);
  const others = journey.games.filter((game) => game !== played.at(-1));
  const order = Random.fromSeed(`${journey.startedAt} ${player}`).shuffled(
    others.length > 0 ? others : journey.games,
  );
  const appetite = (game: string): number => 1 + Math.min((needs.get(game) ?? 0) / GREAT_NEED, 1);
  return least(order, (game) => (played.filter((other) => other === game).length + 0.5) / appetite(game));
}

export function withRoundPlayed(journey: Journey, roundId: string, ms: number, now: number): Journey {
  if (!journey.dealt) return journey;
  const { player, game, answers } = journey.dealt;
  const turn: JourneyTurn = {
    player,
    game,
    roundId,
    ms,
    activeMs: Math.min(ms, answers * LONGEST_THOUGHT_MS),
    endedAt: now,
  };
  return { ...journey, dealt: null, turns: [...journey.turns, turn] };
}

export function withTurnSkipped(journey: Journey, player: string, now: number): Journey {
  const behind = Math.min(
    ...journey.players.filter((other) => other !== player).map((other) => total(journey, other, 'ms')),
  );
  const ms = behind - total(journey, player, 'ms') + SKIPPED_MS;
  return {
    ...journey,
    turns: [...journey.turns, { player, game: '', roundId: '', ms, activeMs: 0, endedAt: now }],
  };
}

export function withBreakTaken(journey: Journey, now: number): Journey {
  return { ...journey, breaks: journey.breaks + 1, lastBreakAt: now };
}

export function starsOf(journey: Journey, player: string): number {
  return Math.ceil(total(journey, player, 'activeMs') / STAR_MS);
}

export function teamStars(journey: Journey): { earned: number; goal: number } {
  const length = Math.min(
    Math.max(journey.endsAt - journey.startedAt, SHORTEST_MINUTES * MINUTE),
    LONGEST_MINUTES * MINUTE,
  );
  return {
    earned: journey.players.reduce((sum, player) => sum + starsOf(journey, player), 0),
    goal: Math.round((length * GOAL_SHARE) / STAR_MS),
  };
}
