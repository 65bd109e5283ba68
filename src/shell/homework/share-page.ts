import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Text } from '../../core/message.js';
import { t } from '../../frame/text.js';
import type { Homework } from '../../storage/tables.js';
import '../links/link-sender.js';
import { messageOf, problemNote } from '../lists/problem.js';
import { qrPicture } from '../lists/qr-code.js';
import { shareStyles } from '../lists/styles.js';
import { page, pageStyles } from '../page.js';
import { router } from '../router.js';
import { readFully } from '../stored.js';
import { wording as app } from '../wording.js';
import { linkFor } from './link.js';
import { slips, slipStyles } from './slips.js';
import { summary, summaryStyles } from './summary.js';
import { wording } from './wording.js';

/** Homework that has been set, as a link, a QR code and, on paper, slips. */
@customElement('share-homework')
export class SharePage extends LitElement {
  static override styles = [
    pageStyles,
    shareStyles,
    summaryStyles,
    slipStyles,
    css`
      /* On a laptop or a classroom's screen, the code shows without scrolling. */
      @media screen and (width > 54em) and (orientation: landscape) {
        :host {
          --column: 50em;
        }
        .page-content {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          align-items: start;
        }
        .qr {
          width: min(100%, 52vh);
        }
      }
    `,
  ];

  @state() private homework?: Homework;
  @state() private link = '';
  @state() private problem: Text = '';
  readonly #id = router.route.query.get('id') ?? '';

  protected override firstUpdated(): void {
    void this.#load();
  }

  async #load(): Promise<void> {
    const homework = await readFully((records) => records.get('assignments', [this.#id]));
    if (!homework || homework.removed) return router.replace('teachers');
    try {
      this.link = await linkFor(homework);
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.homework = homework;
  }

  #ways(homework: Homework): TemplateResult {
    const code = qrPicture(this.link);
    const onPaper = html`<button class="button" @click=${(): void => print()}>${t(wording.print)}</button>
      <p>${t(wording.aboutQrCode)}</p>
      ${code}`;
    return html`<section class="card">
        ${summary(homework)}
        <link-sender .link=${this.link} .name=${homework.title} .about=${wording.aboutLink}></link-sender>
      </section>
      <div class="card">${code ? onPaper : html`<p class="note">${t(wording.noQrCode)}</p>`}</div>
      ${code && slips(homework, code)}`;
  }

  protected override render(): TemplateResult {
    const { homework, problem } = this;
    const refusal = problem ? html`<div class="card">${problemNote(problem)}</div>` : nothing;
    return page(app.homework, homework && !problem ? this.#ways(homework) : refusal);
  }
}
