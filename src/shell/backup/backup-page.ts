import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { amountOf } from '../../core/wording.js';
import { BackupError, readBackup, writeBackup, type Backup } from '../../storage/backup-file.js';
import { mergeBackup, newIn } from '../../storage/backup-merge.js';
import { deviceStore } from '../../storage/device-store.js';
import type { Query } from '../../storage/tables.js';
import { downloadFile } from '../device/hand-over-file.js';
import { household } from '../household.js';
import { page, pageStyles } from '../page.js';
import { resultsCsv } from './results-csv.js';

function contentsOf({
  players,
  rounds,
  lists,
  stickers,
  settings,
  saves,
  preferences,
  journeys,
}: Backup): string[] {
  const counts = {
    rounds: rounds.length,
    'lists of words': lists.length,
    stickers: stickers.length,
    'sets of settings': settings.length + preferences.length,
    'games in progress': saves.length + journeys.length,
  };
  const some = Object.entries(counts).filter(([, count]) => count > 0);
  return [
    ...players.map(({ name }) => `The player ${name}`),
    ...some.map(([unit, count]) => amountOf(count, unit)),
  ];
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
      ul {
        margin: 0;
        overflow-wrap: anywhere;
      }
      ::file-selector-button {
        margin-right: 0.6em;
        padding: 0.5em 0.8em;
        border: 0;
        border-radius: 0.6em;
        background: #27408f;
        color: #fff;
        font: inherit;
      }
    `,
  ];

  @state() private preview?: { backup: Backup; additions: string[] };
  @state() private news = '';
  @state() private problem = '';
  @state() private busy = false;

  /** Runs one job at a time. It returns what to say when it has worked. */
  async #run(job: () => Promise<string>): Promise<void> {
    if (this.busy) return;
    Object.assign(this, { busy: true, news: 'Working…', problem: '', preview: undefined });
    try {
      this.news = await job();
    } catch (error) {
      this.news = '';
      const cause =
        error instanceof BackupError ? error.message : 'This device’s storage is full or not answering.';
      this.problem = `${cause} Nothing has changed.`;
    }
    this.busy = false;
  }

  #export(what: string, extension: string, write: Query<Blob>): Promise<void> {
    return this.#run(async () => {
      const content = await deviceStore.readPatiently(write);
      const name = `backseat-arcade-${what}-${new Date().toLocaleDateString('sv')}.${extension}`;
      downloadFile(new File([content], name, { type: content.type }));
      return `Look for ${name} in your downloads.`;
    });
  }

  #open(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    field.value = '';
    return this.#run(async () => {
      if (!file) return '';
      const backup = await readBackup(file);
      const additions = contentsOf(await deviceStore.readPatiently((records) => newIn(backup, records)));
      if (additions.length === 0) return 'Everything in that backup is already here.';
      this.preview = { backup, additions };
      return 'That backup would add:';
    });
  }

  #merge(backup: Backup): Promise<void> {
    return this.#run(async () => {
      await deviceStore.writeNow((records) => mergeBackup(backup, records));
      await household.refresh();
      return 'Done. The backup has been added.';
    });
  }

  protected override updated(): void {
    this.renderRoot.querySelector('.page-content > :last-child')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { preview } = this;
    return page(
      'Backup',
      html`<section class="card">
          <h2>Save a copy</h2>
          <p>
            One file holds every player, score, sticker and list. Open it on another phone, or in the
            installed app, to bring them across.
          </p>
          <div class="row">
            <button
              class="button main"
              @click=${(): void => void this.#export('backup', 'json', writeBackup)}
            >
              Save a backup
            </button>
            <button class="button" @click=${(): void => void this.#export('results', 'csv', resultsCsv)}>
              Results as a spreadsheet
            </button>
          </div>
        </section>
        <section class="card">
          <h2>Bring one in</h2>
          <label class="field"
            >Open a backup. You see what it adds first, and nothing here is lost.
            <input
              type="file"
              @change=${({ target }: Event): void => void this.#open(target as HTMLInputElement)}
            />
          </label>
        </section>
        <div role="status">
          ${
            this.news
              ? html`<div class="card">
                  <p>${this.news}</p>
                  ${
                    preview
                      ? html`<ul>
                          ${preview.additions.map((addition) => html`<li>${addition}</li>`)}
                        </ul>`
                      : nothing
                  }
                </div>`
              : nothing
          }
        </div>
        ${preview ? html`<button class="button main" @click=${(): void => void this.#merge(preview.backup)}>Add to this device</button>` : nothing}
        ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}`,
    );
  }
}
