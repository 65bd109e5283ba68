import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Text } from '../../core/message.js';
import { whileConnected } from '../../frame/controllers/connection.js';
import type { EndDetail } from '../../frame/events.js';
import { restartIcon, tickIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import { wording as frame } from '../../frame/wording.js';
import { readMemories } from '../../storage/memories.js';
import { readPlayers } from '../../storage/players.js';
import { GUEST, type Deal, type Journey, type Traits } from '../../storage/tables.js';
import { traitsOf, wantsVoice } from '../../storage/traits.js';
import { actionBarStyles } from '../action-bar.js';
import { backButton } from '../back-button.js';
import { posterOf } from '../catalogue.js';
import '../device/road-ready.js';
import type { GameScreen } from '../game-screen.js';
import { household, nameOf } from '../household.js';
import { page, pageStyles } from '../page.js';
import { quietButton } from '../quiet.js';
import { openDealtRound } from '../road/dealt-round.js';
import { ReadAloud } from '../road/read-aloud.js';
import { Stored } from '../stored.js';
import { wording as app } from '../wording.js';
import { breakFor, breakStyles, inWords, lookOutside } from './breaks.js';
import { CurrentTrip } from './current-trip.js';
import { followingCourse, nextDeal } from './deals.js';
import { journeyMap, mapStyles } from './map.js';
import { tripPalette } from './palette.js';
import * as planner from './planner.js';
import './postcard.js';
import { setOffButton, setupForm, setupFormStyles } from './setup-form.js';
import { arrivedButton, clock, layBy, passThePhone, starMeter } from './stops.js';
import { tripStyles } from './styles.js';
import { progressAt } from './timing.js';
import { wording } from './wording.js';

export { ready } from '../courses.js';

const TICK_MS = 15_000;

function childrenOf(ids: readonly string[]): Traits[] {
  return ids.map((id) => traitsOf(id, household.players, household.preferences));
}

function isReadTo(ids: readonly string[]): boolean {
  return household.audible && childrenOf(ids).some(wantsVoice);
}

/** The road trip: set-up, then the map and the rounds in turn, then the postcard. */
@customElement('trip-page')
export default class TripPage extends LitElement {
  static override styles = [
    pageStyles,
    tripPalette,
    actionBarStyles,
    tripStyles,
    setupFormStyles,
    mapStyles,
    breakStyles,
  ];

  /** Stays up after its round has ended, until the child moves on. */
  @state() private round?: GameScreen;
  /** The round is on screen, but nobody is playing it. */
  @state() private resting = false;
  /** Until a round that was cut off has been looked for, and opened. */
  @state() private opening = true;
  readonly #trip = new CurrentTrip(this);
  readonly #family = new Stored(this, async (records) => {
    const players = await readPlayers(records);
    const everyone = [GUEST, ...players.map(({ id }) => id)];
    const memories = await Promise.all(everyone.map((id) => readMemories(records, id)));
    return { players, memories: memories.flat() };
  });
  readonly #voice = new ReadAloud(this);
  /** What the last render left for the voice to say. */
  #line: Text = '';
  #lookedForRound = false;
  #stop = '';
  #tick?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    whileConnected(this, (signal) => signal.addEventListener('abort', () => clearTimeout(this.#tick)));
  }

  async #open(deal: Deal, isNew: boolean): Promise<void> {
    this.round = await openDealtRound(deal, isNew, {
      answered: (ms: number): void => this.#trip.change((journey) => planner.withAnswer(journey, ms)),
      rests: (resting: boolean): void => void (this.resting = resting),
      ended: ({ roundId, durationMs }: EndDetail): void =>
        this.#trip.change((journey, now) => planner.withRoundPlayed(journey, roundId, durationMs, now)),
      done: (): void => void this.#family.refresh().then(() => this.#close()),
    });
  }

  async #begin(journey: Journey, deal: Deal): Promise<void> {
    const dealt = journey.dealt ?? (await followingCourse(deal, journey));
    this.#trip.change((latest) => ({ ...latest, dealt }));
    await this.#open(dealt, !journey.dealt);
  }

  #close(): void {
    this.round = undefined;
    this.resting = false;
  }

  readonly #arrive = (): void => {
    this.#close();
    this.#trip.change((journey, now) => planner.withMoreTime(journey, -Infinity, now), wording.endedEarly);
  };

  #skipper({ players, dealt }: Journey): (() => void) | undefined {
    if (players.length < 2) return undefined;
    return (): void => {
      this.#close();
      this.#trip.change(planner.withTurnSkipped, dealt ? wording.givenUp : undefined);
    };
  }

  #undo(): TemplateResult | typeof nothing {
    const news = this.#trip.undoable;
    if (!news) return nothing;
    return html`<div class="undo">
      <p role="status">${t(news)}</p>
      <button class="button" @click=${(): void => this.#trip.undo()}>${restartIcon}${t(frame.undo)}</button>
    </div>`;
  }

  #pass(journey: Journey, dealt: Deal): TemplateResult {
    // A browser remembers a failed import, so only a reload can try it again.
    const go = (): void => void this.#begin(journey, dealt).catch(() => location.reload());
    const player = household.playerWith(dealt.player);
    const poster = posterOf(dealt.game);
    const line = journey.players.length > 1 ? wording.sayPass : wording.sayTurn;
    if (isReadTo([dealt.player])) this.#line = line({ name: nameOf(player), game: poster.title });
    return passThePhone(player, poster, go, this.#skipper(journey));
  }

  #break(journey: Journey): TemplateResult {
    const game = breakFor(journey, childrenOf(journey.players));
    const carryOn = (): void => this.#trip.change(planner.withBreakTaken);
    if (!isReadTo(journey.players)) return lookOutside(game, carryOn);
    this.#line = wording.sayBreak({ game: inWords(game.text) });
    return lookOutside(game, carryOn, this.#voice.say);
  }

  #onTheRoad(journey: Journey, now: number): TemplateResult {
    const dealt = journey.dealt ?? nextDeal(journey, this.#family.value?.memories ?? [], now);
    const stop =
      planner.stageAt(journey, now) === 'break' ? this.#break(journey) : this.#pass(journey, dealt);
    // Each turn has new buttons, so that a double tap is not taken for a tap on the next child's.
    return html`<div class="road ${household.still ? 'still' : ''}">
      <h1 class="hidden-text">${t(app.roadTrip)}</h1>
      <div class="top">${backButton()}${this.#clock(journey, now)}${quietButton()}</div>
      <div class="map-box">
        ${journeyMap(progressAt(journey, now), household.still, dealt.player)}${arrivedButton(this.#arrive)}${this.#undo()}
      </div>
      <div class="stop"><div>${starMeter(journey)} ${keyed(journey.turns.length, stop)}</div></div>
    </div>`;
  }

  #inRound(round: GameScreen, journey: Journey | null): TemplateResult {
    const player = this.resting && journey?.dealt && household.playerWith(journey.dealt.player);
    const ways = player && layBy(player, () => this.#close(), this.#skipper(journey), this.#arrive);
    return html`<div class="turn">${round}${ways || nothing}</div>`;
  }

  #clock(journey: Journey, now: number): TemplateResult {
    return clock(journey, now, (minutes) =>
      this.#trip.change((latest, at) => planner.withMoreTime(latest, minutes, at)),
    );
  }

  #arrival(journey: Journey, now: number): TemplateResult {
    const finish = (): void => this.#trip.set(null, wording.putAway);
    return page(
      wording.here,
      html`${this.#undo()}<trip-postcard .journey=${journey}></trip-postcard>
        <div class="card row ending">
          ${this.#clock(journey, now)}<button class="button" @click=${finish}>
            ${tickIcon}${t(wording.newTrip)}
          </button>
        </div>`,
    );
  }

  #setUp(): TemplateResult {
    const form = setupForm(this.#family.value?.players ?? [], (players, games, minutes) =>
      this.#trip.set(planner.setOff(players, games, minutes, Date.now())),
    );
    return page(
      app.roadTrip,
      html`<div class="banner">${journeyMap(0, household.still)}${this.#undo()}</div>
        ${form}<road-ready></road-ready>${setOffButton()}`,
    );
  }

  protected override willUpdate(): void {
    const { journey } = this.#trip;
    if (journey === undefined) return;
    const dealt = journey && planner.stageAt(journey, Date.now()) === 'round' ? journey.dealt : null;
    // A round that is left paused does not outlast its trip.
    if (this.resting && !dealt) this.#close();
    if (this.#lookedForRound) return;
    this.#lookedForRound = true;
    // If the game does not load, the map offers it again.
    void Promise.allSettled([dealt && this.#open(dealt, false)]).then(() => (this.opening = false));
  }

  protected override updated(): void {
    this.#voice.follow(this.#line);
    clearTimeout(this.#tick);
    const { journey } = this.#trip;
    if (journey && (!this.round || this.resting) && !document.hidden)
      this.#tick = setTimeout(() => this.requestUpdate(), TICK_MS);

    // The button that had the focus has gone with the last stop.
    const main = this.renderRoot.querySelector<HTMLElement>('.stop .main, .undo button');
    const stop = main ? `${journey?.turns.length} ${journey?.breaks} ${String(this.#trip.undoable)}` : '';
    if (stop !== this.#stop) main?.focus();
    this.#stop = stop;
  }

  protected override render(): unknown {
    const { journey } = this.#trip;
    const now = Date.now();
    this.#line = '';
    if (this.round) return this.#inRound(this.round, journey ?? null);
    if (this.opening || !this.#family.value) return page(app.roadTrip, nothing);
    if (!journey) return this.#setUp();
    return planner.stageAt(journey, now) === 'arrived'
      ? this.#arrival(journey, now)
      : this.#onTheRoad(journey, now);
  }
}
