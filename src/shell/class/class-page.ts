import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { sentences, textIn, type Text } from '../../core/message.js';
import { languageOf, t } from '../../frame/text.js';
import { buzz } from '../../frame/vibration.js';
import { keepHandIns, readHandIns, removeHandIns } from '../../storage/hand-ins.js';
import { readSetHomework } from '../../storage/homework.js';
import type { Reader } from '../../storage/store.js';
import type { HandIn } from '../../storage/tables.js';
import { confirmDeletion } from '../confirm.js';
import { Deletions, deletionStyles } from '../deletions.js';
import { FileSaver } from '../device/file-saver.js';
import { messageOf, problemNote } from '../lists/problem.js';
import { noneFound, page, pageStyles } from '../page.js';
import { linkTo, router } from '../router.js';
import { Stored } from '../stored.js';
import { classCsv } from './class-csv.js';
import { collect } from './collect.js';
import { findHandIns } from './find-links.js';
import { handInIn } from './link.js';
import { registersOf, titleAndDay, type Pupil, type Register } from './register.js';
import { Scanner } from './scanner.js';
import { classStyles } from './styles.js';
import { classTable, hardestList } from './table.js';
import { wording } from './wording.js';

const TAKEN_BUZZ = [60];

function readClass(records: Reader): Promise<Parameters<typeof registersOf>> {
  return Promise.all([readHandIns(records), readSetHomework(records)]);
}

/** Takes hand-ins by camera, by paste or from the page's own address, and shows each homework's class. */
@customElement('class-page')
export class ClassPage extends LitElement {
  static override styles = [pageStyles, deletionStyles, classStyles];

  @state() private chosen = router.route.query.get('homework') ?? '';
  @state() private news: Text = '';
  @state() private problem: Text = '';
  @query('textarea') private pasted!: HTMLTextAreaElement;
  readonly #stored = new Stored(this, readClass);
  readonly #deletions = new Deletions(this);
  readonly #scanner = new Scanner(this, (code) => this.#scanned(code));
  readonly #saver = new FileSaver(this);
  #isAdding = false;

  protected override firstUpdated(): void {
    const { query: link } = router.route;
    if (link.has('v'))
      handInIn(link).then(
        (handIn) => this.#take([handIn]),
        (error) => (this.problem = messageOf(error)),
      );
  }

  #choose(homework: string): void {
    this.chosen = homework;
    this.#saver.clear();
    // A hand-in that stayed in the address would come back, once deleted, at the next reload.
    if (this.isConnected) history.replaceState(history.state, '', linkTo('class', { homework }));
  }

  async #take(handIns: readonly HandIn[]): Promise<void> {
    this.news = await collect(handIns);
    const last = handIns.at(-1);
    if (last) this.#choose(last.homework);
  }

  /** True if the text had links, and every one was taken. */
  async #takeFrom(text: string, ifNone: Text): Promise<boolean> {
    this.news = this.problem = '';
    try {
      const { handIns, refusals } = await findHandIns(text);
      await this.#take(handIns);
      const count = refusals.size;
      const all = count + handIns.length;
      const places = [...refusals.keys()].map(String);
      if (all === 0) this.problem = ifNone;
      else if (count > 0)
        this.problem = sentences(wording.someLinks({ count, places, all }), ...new Set(refusals.values()));
    } catch (error) {
      this.problem = messageOf(error);
    }
    return !this.problem;
  }

  async #scanned(code: string): Promise<void> {
    if (await this.#takeFrom(code, wording.notAHandIn)) buzz(TAKEN_BUZZ);
  }

  async #addPasted(): Promise<void> {
    const text = this.pasted.value;
    // The second half of a double tap must not wipe out the news of the first.
    if (this.#isAdding || !text.trim()) return this.pasted.focus();
    this.#isAdding = true;
    if ((await this.#takeFrom(text, wording.noLinks)) && this.pasted.value === text) this.pasted.value = '';
    this.#isAdding = false;
  }

  #remove(what: Text, pupils: readonly Pupil[]): Promise<void> {
    const handIns = pupils.map(({ handIn }) => handIn);
    this.news = '';
    this.#saver.clear();
    return this.#deletions.make(textIn(what, languageOf(this)), removeHandIns(handIns), keepHandIns(handIns));
  }

  async #removeAll({ title, pupils }: Register): Promise<void> {
    const means = wording.removeAllMeans({ count: pupils.length });
    if (await confirmDeletion(this, wording.removeAllQuestion({ title }), means))
      await this.#remove(wording.allResults({ title }), pupils);
  }

  #export(register: Register): void {
    const title = register.title.replace(/[^\p{L}\p{N}]+/gu, '-');
    const language = languageOf(this);
    const name = wording.file({ day: register.day, title }).in(language);
    void this.#saver.save(classCsv(register, language), `${name}.csv`);
  }

  #collecting(): TemplateResult {
    return html`<section class="card collecting">
      ${this.#scanner.draw()}
      <p class="news" role="status">${t(this.news)}</p>
      ${problemNote(this.problem)}
      <details>
        <summary>${t(wording.pasteLinks)}</summary>
        <label class="field">${t(wording.paste)} <textarea rows="3" spellcheck="false"></textarea></label>
        <button class="button" @click=${(): void => void this.#addPasted()}>${t(wording.add)}</button>
      </details>
      <p class="note">${t(sentences(wording.onlyHere, wording.forged))}</p>
    </section>`;
  }

  #heading(shown: Register, all: readonly Register[]): TemplateResult {
    if (all.length === 1) return html`<p><bdi>${t(titleAndDay(shown))}</bdi></p>`;
    const choose = ({ target }: Event): void => this.#choose((target as HTMLSelectElement).value);
    return html`<label class="field">
      ${t(wording.homework)}
      <select @change=${choose}>
        ${all.map((one) => html`<option translate="no" value=${one.id} .selected=${live(one === shown)}>${t(titleAndDay(one))}</option>`)}
      </select>
    </label>`;
  }

  #results(register: Register): TemplateResult {
    const remove = (pupil: Pupil): void => void this.#remove(wording.resultOf({ name: pupil.name }), [pupil]);
    return html`<section class="card">
        <h2>${t(wording.hardest)}</h2>
        ${hardestList(register)}
      </section>
      <section class="card results">
        ${classTable(register, remove)}
        <div class="row">
          <button class="button" @click=${(): void => this.#export(register)}>
            ${t(wording.spreadsheet)}
          </button>
          <button class="button" @click=${(): void => void this.#removeAll(register)}>
            ${t(wording.removeAll)}
          </button>
        </div>
        <p class="note" role="status">${t(this.#saver.news)}</p>
        ${this.#saver.button()}
      </section>`;
  }

  #class(): unknown {
    if (!this.#stored.value) return nothing;
    const all = registersOf(...this.#stored.value);
    const shown =
      all.find(({ id }) => id === this.chosen) ?? all.find(({ pupils }) => pupils.length > 0) ?? all[0];
    const count = shown?.pupils.length ?? 0;
    const tally =
      count > 0
        ? html`<h2>${t(wording.handedIn({ count }))}</h2>`
        : noneFound('results', html`<p>${t(wording.nobody)}</p>`);
    return html`<section class="card">${shown ? this.#heading(shown, all) : nothing} ${tally}</section>
      ${shown && count > 0 ? this.#results(shown) : nothing}`;
  }

  protected override render(): TemplateResult {
    return page(wording.yourClass, html`${this.#collecting()} ${this.#deletions.draw()} ${this.#class()}`);
  }
}
