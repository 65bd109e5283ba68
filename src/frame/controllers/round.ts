import type { Learner } from '../../core/mastery.js';
import { deal } from '../../core/round.js';
import type { Cue, Result } from '../../core/rules.js';
import { Session, type Happening, type Phase } from '../../core/session.js';
import type { RoundRecord } from '../../core/summary.js';
import { amountOf } from '../../core/wording.js';
import { newId } from '../../storage/ids.js';
import { dropRound, saveRound } from '../../storage/rounds.js';
import type { SavedRound, Store } from '../../storage/tables.js';
import type { AnyGame, Configuration, Values } from '../configuration.js';
import { emit } from '../events.js';
import type { Finish, Mode } from '../game.js';
import type { GameOptions } from '../options.js';
import { ClockController } from './clock.js';
import type { Host } from './connection.js';
import type { ProfileController } from './profile.js';

export interface CurrentRound {
  mode: Mode<GameOptions>;
  options: Values;
  session: Session;
  /** As it was dealt or restored; the session holds what has happened since. */
  saved: SavedRound;
  store: Store;
  ended?: { record: RoundRecord; finish: Finish; shownAt: number };
}

/** Only a game knows the shape of its state, so a damaged one shows by making the game throw. */
function canCarryOn(mode: Mode<GameOptions>, state: unknown): boolean {
  try {
    mode.describe(state);
    return (
      Number.isFinite(mode.rules.score(state) + (mode.rules.wakeAt(state) ?? 0)) && !mode.rules.result(state)
    );
  } catch {
    return false;
  }
}

/** The life of a round in an element: dealing, saving, restoring, and telling the page. */
export class RoundController {
  current: CurrentRound | undefined;
  readonly #clock: ClockController;

  constructor(
    private readonly host: Host,
    private readonly game: AnyGame,
    private readonly configuration: Configuration,
    private readonly profile: ProfileController,
    private readonly perform: (cue: Cue) => void,
    private readonly typingByTouch: () => boolean,
  ) {
    this.#clock = new ClockController(host, () => this.current?.session);
  }

  /** Where the score of the round in hand or, at set-up, of the next one is compared. */
  get contest(): string {
    const { current, configuration, profile } = this;
    if (current?.ended) return current.ended.record.contest;
    const contest =
      current?.saved.contest ?? configuration.contest(profile.options, configuration.usage.practise);
    return this.typingByTouch() ? `${contest}&input=touch` : contest;
  }

  get phase(): Phase {
    return this.current?.session.phase ?? 'setup';
  }

  begin(mode: Mode<GameOptions>, options: Values, setup: unknown, practise: readonly string[]): void {
    const { seed } = this.configuration.usage;
    const id = newId();
    const memories = new Map(seed ? [] : this.profile.data.memories.map((memory) => [memory.item, memory]));
    const learner: Learner = { adapts: !seed, memories, today: Date.now(), practise };
    const previous =
      !seed && this.current?.mode === mode ? this.current.session.progress.round.state : undefined;
    const round = deal(mode.rules, setup, seed.toLowerCase() || id, learner, previous);
    const { slot } = this.configuration;
    const contest = this.configuration.contest(options, practise);
    this.discard();
    const current = this.#open(mode, options, {
      ...this.profile.owner,
      slot,
      id,
      contest,
      options: this.configuration.storable(options),
      round,
      practice: [],
    });
    current.session.begin();
    this.#announce(current, 'game-start');
  }

  /** Brings back the profile's saved round, paused. */
  restore(): void {
    const { saved } = this.profile.data;
    const mode = this.game.modes[String(saved?.options.mode)];
    if (saved && mode && !this.current && canCarryOn(mode, saved.round.state))
      this.#open(mode, { ...this.profile.options, ...saved.options }, saved);
  }

  pause(): void {
    const { current } = this;
    if (current?.session.phase !== 'playing') return;
    current.session.pause();
    if (this.phase === 'paused') this.#announce(current, 'game-pause');
  }

  resume(): void {
    const { current } = this;
    if (current?.session.phase !== 'paused') return;
    current.session.resume();
    this.#announce(current, 'game-resume');
  }

  /** Leaves the round saved for its owner. */
  putAway(): void {
    this.pause();
    this.current = undefined;
    this.#clock.set();
    this.host.requestUpdate();
  }

  discard(): void {
    const { current } = this;
    this.current = undefined;
    current?.store.write(dropRound(current.saved));
    this.putAway();
  }

  #open(mode: Mode<GameOptions>, options: Values, saved: SavedRound): CurrentRound {
    const { round, practice } = saved;
    const session = new Session(
      mode.rules,
      { round, practice },
      () => performance.now(),
      (happening) => this.#follow(current, happening),
    );
    const current = { mode, options, session, saved, store: this.profile.store };
    this.host.requestUpdate();
    return (this.current = current);
  }

  #announce(current: CurrentRound, event: 'game-start' | 'game-pause' | 'game-resume'): void {
    const { mode, session, saved } = current;
    this.#keep(current);
    this.perform({ say: event === 'game-pause' ? 'Paused.' : mode.describe(session.progress.round.state) });
    emit(this.host, event, saved, { roundId: saved.id });
  }

  #keep({ store, saved, session }: CurrentRound): void {
    if (session.phase !== 'result') store.write(saveRound({ ...saved, ...session.progress }));
    this.#clock.set();
    this.host.requestUpdate();
  }

  #follow(current: CurrentRound, { cues, attempts, result }: Happening): void {
    // A listener may have replaced the round part-way through a move.
    if (current !== this.current) return;
    const { saved } = current;
    this.#keep(current);
    const ended = result && (current.ended = this.#finish(current, result));
    cues.forEach(this.perform);
    for (const { item, correct, ms } of attempts)
      emit(this.host, 'game-answer', saved, { item, correct, ms });
    if (!ended) return;
    const { outcome, score, scoreUnit, durationMs } = ended.record;
    const { personalBest, stars } = ended.finish;
    this.perform({
      say: `${amountOf(score, scoreUnit)}. ${stars} of 3 stars.${personalBest ? ' New best!' : ''}`,
    });
    emit(this.host, 'game-end', saved, {
      roundId: saved.id,
      outcome,
      score,
      scoreUnit,
      personalBest,
      durationMs,
    });
  }

  #finish({ mode, session, saved }: CurrentRound, result: Result): NonNullable<CurrentRound['ended']> {
    const { round, practice } = session.progress;
    const { id, player, game } = saved;
    const { contest } = this;
    const score = mode.rules.score(round.state);
    const record: RoundRecord = {
      ...{ id, player, game, contest, score, practice },
      ...result,
      scoreUnit: mode.scoreUnit,
      lowerIsBetter: mode.lowerIsBetter ?? false,
      durationMs: round.now,
      endedAt: Date.now(),
      signature: this.profile.data.settings.signature,
    };
    const personalBest = this.profile.finish(saved, record);
    return { record, finish: { ...result, score, personalBest }, shownAt: performance.now() };
  }
}
