import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { sentences } from '../../core/message.js';
import { vars } from '../../frame/directives.js';
import { icon, restartIcon, starIcon } from '../../frame/icons.js';
import { isIos } from '../../frame/ios.js';
import { languageOf, t } from '../../frame/text.js';
import type { Reader } from '../../storage/store.js';
import type { Journey } from '../../storage/tables.js';
import { actionBarStyles } from '../action-bar.js';
import { loadItemNames } from '../courses.js';
import { downloadFile, handOverFile } from '../device/hand-over-file.js';
import { passGate } from '../gate/gate.js';
import { guest, household } from '../household.js';
import { pageWording } from '../page-wording.js';
import { readReport } from '../progress/report.js';
import { readFully } from '../stored.js';
import { shellStyles } from '../styles.js';
import { newsOf, notesOn, type ChildNews, type News, type Traveller } from './postcard-news.js';
import { penFor } from './postcard-pen.js';
import { drawPostcard } from './postcard-picture.js';
import { drawCar, drawLand, loadArt, SCENE_HEIGHT } from './postcard-scene.js';
import { withRoundGivenUp } from './planner.js';
import { postcardStyles } from './postcard-styles.js';
import { wording } from './wording.js';

const shareIcon = icon('M12 15V4M8 8l4-4 4 4M5 13v7h14v-7');
const saveIcon = icon('M12 4v11m-4-4 4 4 4-4M5 20h14');
const SPARK_COLOURS = ['#ffc531', '#f2552c', '#fff', '#7c5cd6'];

const sparks = Array.from({ length: 28 }, (_, index) => {
  const flight = {
    index,
    angle: `${((index * 67) % 170) - 85}deg`,
    reach: `${-24 - (index % 3) * 14}cqw`,
  };
  return html`<span
    class="spark"
    ${vars({ ...flight, colour: SPARK_COLOURS[index % SPARK_COLOURS.length] ?? '' })}
    >${starIcon}</span
  >`;
});

async function readTraveller(records: Reader, { turns }: Journey, id: string): Promise<Traveller> {
  const played = turns.filter(({ player, roundId }) => player === id && roundId);
  const rounds = await Promise.all(
    played.map(({ game, roundId }) => records.get('rounds', [id, game, roundId])),
  );
  const { memories, settings } = await readReport(records, id);
  return {
    player: (await records.get('players', [id])) ?? guest,
    rounds: rounds.filter((round) => round !== undefined),
    memories,
    settings,
    parts: await records.list('parts', [id]),
  };
}

function childAsText(child: ChildNews): TemplateResult {
  const { ask, answer } = child.question;
  return html`<h3><bdi>${child.name}</bdi></h3>
    <p>${t(sentences(child.stars > 0 ? wording.stars({ count: child.stars }) : '', child.played))}</p>
    ${notesOn(child).map(({ heading, text }) => html`<p>${heading} ${text.replaceAll('\n', '; ')}</p>`)}
    <p>${t(sentences(wording.askMe, ask, answer ? wording.answerIs({ answer }) : ''))}</p>`;
}

function asText({ team, trip, children }: News): TemplateResult {
  return html`<h2>${t(wording.greetings)}</h2>
    <p>${team}</p>
    <p>${trip}</p>
    ${children.map(childAsText)}`;
}

/** The car pulls up at the flag, and the scene turns over into a postcard to keep. */
class TripPostcard extends LitElement {
  static override styles = [shellStyles, actionBarStyles, postcardStyles];

  @property({ attribute: false }) journey?: Journey;
  @state() private newsIn?: (language: string) => News;
  /** Made ahead of time, because a share must start during the tap. */
  @state() private file?: File;
  @query('.postcard') private postcard!: HTMLCanvasElement;
  @query('.land') private land!: HTMLCanvasElement;
  @query('.car') private car!: HTMLCanvasElement;

  constructor() {
    super();
    household.watch(this);
  }

  async #draw(journey: Journey): Promise<void> {
    const travellers = await readFully((records) =>
      Promise.all(journey.players.map((id) => readTraveller(records, journey, id))),
    );
    await loadItemNames();
    this.newsIn = (language): News => newsOf(withRoundGivenUp(journey, journey.endsAt), travellers, language);
    const news = this.newsIn(languageOf(this));
    const art = await loadArt();
    drawLand(penFor(this.land, SCENE_HEIGHT), art);
    drawCar(penFor(this.car, SCENE_HEIGHT), art, news.children);
    drawPostcard(this.postcard, art, news, languageOf(this));
    this.postcard.toBlob(
      (blob) => (this.file = blob ? new File([blob], 'postcard.png', { type: blob.type }) : undefined),
    );
  }

  #watchAgain(): void {
    const post = this.renderRoot.querySelector('.post');
    post?.scrollIntoView({ block: 'start' });
    // An animation that has finished is forgotten, so each is started afresh from the styles.
    post?.classList.remove('playing');
    post?.getAnimations();
    post?.classList.add('playing');
  }

  async #send(file: File, way: (file: File) => unknown): Promise<void> {
    if (await passGate(this)) way(file);
  }

  #actions(file: File): TemplateResult {
    // On iOS a download may do nothing, and the share sheet can save the picture.
    const save = isIos() ? handOverFile : downloadFile;
    return html`<div class="actions action-bar">
      <button class="button main" @click=${(): void => void this.#send(file, handOverFile)}>
        ${shareIcon}${t(wording.share)}
      </button>
      <button class="button" @click=${(): void => void this.#send(file, save)}>
        ${saveIcon}${t(pageWording.save)}
      </button>
      ${household.still ? nothing : html`<button class="button round" aria-label=${t(wording.watchAgain)} title=${t(wording.watchAgain)} @click=${this.#watchAgain}>${restartIcon}</button>`}
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('journey') && this.journey) void this.#draw(this.journey);
  }

  protected override render(): TemplateResult {
    const { file, newsIn } = this;
    const stage = household.still ? '' : 'playing';
    return html`<div class="post ${file ? stage : 'waiting'}" aria-hidden="true">
        <canvas class="postcard"></canvas>
        <div class="arrival"><canvas class="land"></canvas><canvas class="car"></canvas>${sparks}</div>
      </div>
      <article class="hidden-text">${newsIn && asText(newsIn(languageOf(this)))}</article>
      ${file && this.#actions(file)}`;
  }
}

customElements.define('trip-postcard', TripPostcard);
