import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Text } from '../../core/message.js';
import { vars } from '../../frame/directives.js';
import type { EndDetail } from '../../frame/events.js';
import { icon, playIcon, plusIcon, starIcon, tickIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import type { HomeworkResults } from '../../storage/homework.js';
import { backButton } from '../back-button.js';
import { posterOf } from '../catalogue.js';
import type { GameScreen } from '../game-screen.js';
import { childWording } from '../homework/child-wording.js';
import { handInLink, lastDone } from '../homework/current.js';
import { bookIcon } from '../homework/icons.js';
import { household } from '../household.js';
import { avatarOf } from '../players/avatars.js';
import { router } from '../router.js';
import { shellStyles } from '../styles.js';
import { wording as app } from '../wording.js';
import { nextRound, roundsFor, shareDriven, type NextRound } from './chooser.js';
import { openDealtRound } from './dealt-round.js';
import { beginLeg, endLeg, entriesFor, roundInHand, type Dealt } from './legs.js';
import { badge, flagIcon, nameOn, roadMap } from './map.js';
import { mapStyles } from './map-styles.js';
import { roadPalette } from './palette.js';
import { ReadAloud } from './read-aloud.js';
import { stretchFor } from './stops.js';
import { roadStyles } from './styles.js';
import { readChild, type Child } from './traveller.js';
import { wording } from './wording.js';

const skipIcon = icon('m5 6 7 6-7 6m8-12 7 6-7 6');
const carIcon = icon('M5 17H3v-5l3-6h9l3 5 3 1v5h-2m-9 0h4M5 17a2.5 2.5 0 1 0 0-.1m9 .1a2.5 2.5 0 1 0 0-.1');

/** A day's drive. It opens straight into a round, and shows the road between rounds and at the end. */
@customElement('road-page')
export class RoadPage extends LitElement {
  static override styles = [shellStyles, roadPalette, roadStyles, mapStyles];

  @state() private child?: Child;
  /** Stays up after its round has ended, until the child moves on. */
  @state() private round?: { dealt: Dealt; screen: GameScreen };
  /** The round is on screen, but nobody is playing it. */
  @state() private resting = false;
  readonly #player = household.current.id;
  readonly #voice = new ReadAloud(this);
  /** What the last render left for the voice to say. */
  #line: Text = '';
  /** The homework that the last round finished. The road ends there, however short the drive has been. */
  #justDone?: HomeworkResults;

  /** Makes the page with its first round ready, so that the app can say if it does not load. */
  static async open(): Promise<RoadPage> {
    await household.refresh();
    const page = new RoadPage();
    const child = await readChild(page.#player);
    const inHand = roundInHand(child);
    const next = nextRound(child);
    if (!next) throw new Error('No course has loaded.');
    if (inHand || next.task || shareDriven(child) < 1) await page.#play(child, inHand ?? next, !inHand);
    page.child = child;
    return page;
  }

  async #play(child: Child, dealt: Dealt, isNew: boolean): Promise<void> {
    if (isNew) beginLeg(child, dealt);
    // A result may offer to go over what was missed, and that is not another round of the task.
    let { task } = dealt;
    const deal = { ...dealt, player: this.#player, entries: entriesFor(child, dealt) };
    const screen = await openDealtRound(deal, isNew, {
      rests: (resting: boolean): void => void (this.resting = resting),
      ended: ({ durationMs, roundId }: EndDetail): void => {
        endLeg(this.#player, { ...dealt, task }, { ms: durationMs, roundId });
        task = undefined;
      },
      done: (): void => void this.#showRoad(),
    });
    this.round = { dealt, screen };
  }

  #skip(dealt: Dealt, { game }: GameScreen): void {
    game.reset();
    endLeg(this.#player, dealt);
    void this.#showRoad();
  }

  async #showRoad(): Promise<void> {
    this.child = await readChild(this.#player);
    const id = this.round?.dealt.task?.homework;
    this.#justDone = this.child.homework.find(({ homework, isDone }) => isDone && homework.id === id);
    this.round = undefined;
    this.resting = false;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.main')?.focus();
  }

  #go(child: Child, next: NextRound): () => void {
    // A browser remembers a failed import, so only a reload can try it again.
    return (): void => void this.#play(child, next, true).catch(() => location.reload());
  }

  #nextStop(child: Child, next: NextRound): TemplateResult {
    this.#line = wording.sayNext({ game: posterOf(next.game).title });
    return html`<div class="panel">
      <h2><bdi>${t(nameOn(next))}</bdi></h2>
      <button id="go" class="button main" aria-label=${t(wording.go)} @click=${this.#go(child, next)}>
        ${badge(next)}${t(wording.go)}${playIcon}
      </button>
    </div>`;
  }

  #arrival(child: Child, next: NextRound | undefined): TemplateResult {
    const count = child.drive.legs.reduce((sum, { stars }) => sum + stars, 0);
    this.#line = this.#justDone ? childWording.sayDone : wording.sayArrived({ count });
    const done = this.#justDone ?? lastDone(child.homework);
    const handIn =
      done &&
      html`<a class="button place hand-in" href=${handInLink(done)}
        >${bookIcon}<span>${t(childWording.handIn)}</span></a
      >`;
    const garage = html`<a class="button place" href="#/garage">${carIcon}<span>${t(app.garage)}</span></a>`;
    const oneMore =
      next &&
      html`<button class="button place" @click=${this.#go(child, next)}>
        ${plusIcon}<span>${t(wording.oneMore)}</span>
      </button>`;
    return html`<div class="panel arrived">
      <h2>${t(this.#justDone ? childWording.done : wording.arrived)}</h2>
      <p class="earned">${starIcon}${t(wording.earned({ count }))}</p>
      <div class="actions">
        ${handIn ?? garage}${oneMore}
        <button class="button main" @click=${(): void => router.back()}>${tickIcon}${t(wording.home)}</button>
      </div>
    </div>`;
  }

  #road(child: Child): TemplateResult {
    const rounds = roundsFor(child);
    const [next] = rounds;
    const share = this.#justDone ? 1 : shareDriven(child);
    return html`<div class="road ${household.still ? 'still' : ''}">
      <h1 class="hidden-text">${t(app.next)}</h1>
      <div class="top">
        ${backButton()}
        <div
          class="meter"
          role="progressbar"
          aria-label=${t(wording.today)}
          aria-valuenow=${Math.round(share * 100)}
        >
          ${avatarOf(household.playerWith(this.#player))}<span ${vars({ share })}></span>${flagIcon}
        </div>
      </div>
      <div class="map-box">${roadMap(stretchFor(child, rounds, share))}</div>
      ${next && share < 1 ? this.#nextStop(child, next) : this.#arrival(child, next)}
    </div>`;
  }

  protected override updated(): void {
    this.#voice.follow(household.speaks ? this.#line : '');
  }

  protected override render(): unknown {
    this.#line = '';
    if (!this.round) return this.child && keyed(this.child, this.#road(this.child));
    const { dealt, screen } = this.round;
    const skip = html`<button class="button place skip" @click=${(): void => this.#skip(dealt, screen)}>
      ${skipIcon}<span>${t(wording.skip)}</span>
    </button>`;
    return html`${screen}${this.resting ? skip : nothing}`;
  }
}
