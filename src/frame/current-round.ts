import type { Result } from '../core/rules.js';
import type { Session } from '../core/session.js';
import type { RoundKind, RoundRecord } from '../core/summary.js';
import type { Store } from '../storage/store.js';
import type { SavedRound } from '../storage/tables.js';
import type { Values } from './configuration.js';
import type { Finish, Mode } from './game.js';
import type { GameOptions } from './options.js';

export interface CurrentRound {
  mode: Mode<GameOptions>;
  options: Values;
  session: Session;
  /** As it was dealt or restored; the session holds what has happened since. */
  saved: SavedRound;
  store: Store;
  ended?: { record: RoundRecord; finish: Finish };
}

export function kindOf(
  mode: Mode<GameOptions> | undefined,
  options: Values,
  contest: string,
): RoundKind | undefined {
  if (mode?.isShared?.(options)) return 'shared';
  return new URLSearchParams(contest).has('practise') ? 'practice' : undefined;
}

/** The round as it would be saved now. Once it has been counted, its answers must not teach the model again. */
export function saveOf({ saved, session }: CurrentRound): SavedRound {
  const save = { ...saved, ...session.snapshot, playedAt: Date.now() };
  return session.phase === 'result' ? { ...save, practice: [], finished: true } : save;
}

export function recordOf(
  current: CurrentRound,
  result: Result,
  contest: string,
  signature: string,
): RoundRecord {
  const { mode, options, session, saved } = current;
  const { round, practice } = session.progress;
  const { id, player, game } = saved;
  const kind = kindOf(mode, options, contest);
  return {
    ...{ id, player, game, contest, practice, signature },
    ...result,
    mode: options.mode,
    ...(kind && { kind }),
    score: mode.rules.score(round.state),
    scoreUnit: mode.scoreUnit,
    lowerIsBetter: mode.lowerIsBetter ?? false,
    durationMs: round.now,
    endedAt: Date.now(),
  };
}

/** Only a game knows the shape of its state, so a damaged one shows by making the game throw. */
export function canReopen(mode: Mode<GameOptions>, { round: { state }, finished }: SavedRound): boolean {
  try {
    mode.describe(state);
    const isWhole = Number.isFinite(mode.rules.score(state) + (mode.rules.wakeAt(state) ?? 0));
    return isWhole && !mode.rules.result(state) === !finished;
  } catch {
    return false;
  }
}
