import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { whileConnected } from '../../frame/controllers/connection.js';
import { vars } from '../../frame/directives.js';
import { household } from '../household.js';
import { shellStyles } from '../styles.js';
import { clearSpot } from './clear-spot.js';
import type { Sticker } from './collection.js';
import { dieCut, dieCutStyles } from './die-cut.js';

const SHOWN_MS = 5000;
/** The result panel arrives while this shows, so it keeps looking for a clear place. */
const PLACE_EVERY_MS = 200;

/** "New sticker!", for a few seconds. It takes no taps and no focus. */
@customElement('sticker-toast')
export class StickerToast extends LitElement {
  static override styles = [
    shellStyles,
    dieCutStyles,
    css`
      :host {
        position: fixed;
        inset: calc(env(safe-area-inset-top) + 6px) env(safe-area-inset-right) env(safe-area-inset-bottom)
          env(safe-area-inset-left);
        z-index: 10;
        color: #33295c;
        pointer-events: none;
        font:
          800 max(15px, 3.2vmin) / 1.05 'Arcade Text',
          sans-serif;
      }
      .toast {
        --size: 2.7em;
        position: fixed;
        top: calc(var(--y) * 1px);
        left: calc(var(--x) * 1px);
        display: flex;
        align-items: center;
        gap: 0.5em;
        width: 8.8em;
        height: 3.3em;
        padding: 0 0.4em;
        border: 0.15em solid #fff;
        border-radius: 1.1em;
        background: linear-gradient(#ffe27a, #ffc526);
        box-shadow: 0 0.2em 0.6em #0005;
      }
      .unplaced {
        visibility: hidden;
      }
      .lively:not(.unplaced) .die-cut {
        animation: stick 600ms;
      }
    `,
  ];

  @property({ attribute: false }) stickers: Sticker[] = [];
  @state() private spot?: { x: number; y: number };
  /** A live region is read out only if its words arrive after it does. */
  @state() private announced = false;
  @query('.toast') private toast!: HTMLElement;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const placing = setInterval(() => this.#place(), PLACE_EVERY_MS);
      const leaving = setTimeout(() => this.remove(), SHOWN_MS);
      signal.addEventListener('abort', () => {
        clearInterval(placing);
        clearTimeout(leaving);
      });
    });
  }

  #place(): void {
    this.spot = clearSpot(this.getBoundingClientRect(), this.toast.offsetWidth, this.toast.offsetHeight);
    this.announced = true;
  }

  protected override render(): TemplateResult {
    const { stickers, spot } = this;
    const [first] = stickers;
    const heading = stickers.length === 1 ? 'New sticker!' : `${stickers.length} new stickers!`;
    const news = `${heading} ${stickers.map(({ name }) => name).join(', ')}`;
    return html`<p class="hidden-text" role="status">${this.announced ? news : nothing}</p>
      <p
        class="toast ${spot ? '' : 'unplaced'} ${household.still ? '' : 'lively'}"
        aria-hidden="true"
        ${vars({ ...spot })}
      >
        ${first && dieCut(first)}${heading}
      </p>`;
  }
}
