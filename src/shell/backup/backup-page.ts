import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { sentences, type Text } from '../../core/message.js';
import { t } from '../../frame/text.js';
import { BackupError, readBackup, writeBackup } from '../../storage/backup-file.js';
import { compare, mergeBackup } from '../../storage/backup-merge.js';
import { deviceStore } from '../../storage/device-store.js';
import type { Backup } from '../../storage/merge/policies.js';
import type { Query } from '../../storage/store.js';
import { confirmDeletion } from '../confirm.js';
import { FileSaver } from '../device/file-saver.js';
import { household } from '../household.js';
import { pageWording } from '../page-wording.js';
import { page, pageStyles } from '../page.js';
import { wording as app } from '../wording.js';
import { choicesFrom } from './offers.js';
import { deletionsIn, previewCard } from './preview-card.js';
import { previewOf, type Preview } from './preview.js';
import { resultsCsv } from './results-csv.js';
import { wording } from './wording.js';

/** A backup that has been read, and waits for the parent's word. */
interface Opened {
  backup: Backup;
  preview: Preview;
  /** False if only a tick would change anything. */
  hasNews: boolean;
}

@customElement('backup-page')
export default class BackupPage extends LitElement {
  static override styles = [
    pageStyles,
    css`
      .row .button.main {
        flex-basis: 100%;
      }
      .row .button {
        flex-grow: 1;
      }
      h3,
      ul {
        margin: 0;
      }
      h3 {
        color: var(--navy);
        font-size: 1.15em;
      }
      ul {
        padding-left: 1.3em;
      }
      li,
      .tick {
        overflow-wrap: anywhere;
      }
      progress {
        width: 100%;
        height: 1.6em;
        accent-color: var(--accent);
      }
      .outcome {
        scroll-margin: 5em 0 1em;
      }
      .outcome:not(.card) {
        margin-top: -0.9em;
      }
      ::file-selector-button {
        margin-right: 0.6em;
        padding: 0.5em 0.8em;
        border: 0;
        border-radius: 0.6em;
        background: var(--navy);
        color: #fff;
        font: inherit;
      }
    `,
  ];

  @state() private opened?: Opened;
  @state() private ticked: ReadonlySet<string> = new Set();
  /** How far a merge has got, out of 100. */
  @state() private percent?: number;
  @state() private news: Text = '';
  @state() private problem: Text = '';
  @state() private busy = false;
  readonly #saver = new FileSaver(this);

  /** Runs one job at a time. It returns what to say when it has worked. */
  async #run(job: () => Promise<Text>): Promise<void> {
    if (this.busy) return;
    this.#saver.clear();
    Object.assign(this, { busy: true, news: wording.working, problem: '', percent: undefined });
    try {
      this.news = await job();
    } catch (error) {
      this.news = '';
      const cause = error instanceof BackupError ? error.reason : wording.storageFailed;
      this.problem = sentences(cause, wording.unchanged);
    }
    this.busy = false;
  }

  #export(what: string, extension: string, write: Query<Blob>): Promise<void> {
    return this.#run(async () => {
      const content = await deviceStore.readPatiently(write);
      const name = `backseat-arcade-${what}-${new Date().toLocaleDateString('sv')}.${extension}`;
      // The share sheet can stay open for any time, and the page is not busy meanwhile.
      void this.#saver.save(content, name).then(() => this.#showOutcome());
      return '';
    });
  }

  #open(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    field.value = '';
    return this.#run(async () => {
      this.opened = undefined;
      this.ticked = new Set();
      if (!file) return '';
      const backup = await readBackup(file);
      const comparison = await deviceStore.readPatiently((records) => compare(backup, records));
      const preview = previewOf(comparison);
      const { adds, updates, offers } = preview;
      const hasNews = adds.length + updates.length + deletionsIn(preview, this.ticked).length > 0;
      if (hasNews || offers.length > 0) {
        this.opened = { backup, preview, hasNews };
        return hasNews ? wording.hasNews : wording.nothingNewer;
      }
      // Nothing that shows would change, but a later merge needs to know which edits have been seen.
      const differences = Object.values(comparison.differences);
      if (differences.some(({ added, changed }) => added.length + changed.length > 0))
        await this.#write(backup, preview);
      return wording.alreadyHere;
    });
  }

  async #write(backup: Backup, { offers }: Preview): Promise<void> {
    const choose = choicesFrom(offers, this.ticked);
    await deviceStore.writeNow((records) =>
      mergeBackup(backup, records, choose, (share) => (this.percent = Math.floor(share * 100))),
    );
    await household.refresh();
  }

  async #merge({ backup, preview }: Opened): Promise<void> {
    const deletions = deletionsIn(preview, this.ticked);
    const consequence = wording.wouldLose({ deletions });
    if (
      deletions.length > 0 &&
      !(await confirmDeletion(this, wording.confirm, sentences(consequence, pageWording.noUndoing)))
    )
      return;
    await this.#run(async () => {
      await this.#write(backup, preview);
      this.opened = undefined;
      return wording.merged;
    });
  }

  #toggle(id: string): void {
    const ticked = new Set(this.ticked);
    if (!ticked.delete(id)) ticked.add(id);
    this.ticked = ticked;
  }

  #choices(opened: Opened): TemplateResult {
    return html`${previewCard(opened.preview, this.ticked, (id) => this.#toggle(id))}
      <button
        class="button main"
        ?disabled=${!opened.hasNews && this.ticked.size === 0}
        @click=${(): void => void this.#merge(opened)}
      >
        ${t(wording.merge)}
      </button>`;
  }

  async #showOutcome(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('.outcome')?.scrollIntoView({ block: this.opened ? 'start' : 'nearest' });
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('busy')) void this.#showOutcome();
  }

  protected override render(): TemplateResult {
    const { opened, busy, problem } = this;
    const news = this.news || this.#saver.news;
    return page(
      app.backup,
      html`<section class="card">
          <h2>${t(wording.saveCopy)}</h2>
          <p>${t(wording.aboutSaving)}</p>
          <div class="row">
            <button
              class="button main"
              @click=${(): void => void this.#export('backup', 'json', writeBackup)}
            >
              ${t(wording.save)}
            </button>
            <button class="button" @click=${(): void => void this.#export('results', 'csv', resultsCsv)}>
              ${t(wording.spreadsheet)}
            </button>
          </div>
        </section>
        <section class="card">
          <h2>${t(wording.bringIn)}</h2>
          <label class="field"
            >${t(wording.open)}
            <input
              type="file"
              @change=${({ target }: Event): void => void this.#open(target as HTMLInputElement)}
            />
          </label>
        </section>
        <div class="outcome ${news || problem ? 'card' : ''}">
          ${problem ? html`<p class="problem" role="alert">${t(problem)}</p>` : nothing}
          <p role="status" class=${news ? '' : 'hidden-text'}>${t(news)}</p>
          ${this.#saver.button()}
          ${busy ? html`<progress aria-label=${t(wording.progress)} max="100" value=${this.percent ?? nothing}></progress>` : nothing}
          ${opened && !busy ? this.#choices(opened) : nothing}
        </div>`,
    );
  }
}
