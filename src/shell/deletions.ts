import { css, html, type LitElement, type TemplateResult } from 'lit';
import type { Text } from '../core/message.js';
import { undoIcon } from '../frame/icons.js';
import { t } from '../frame/text.js';
import type { Change } from '../storage/store.js';
import { household } from './household.js';
import { pageWording } from './page-wording.js';

/** What has been deleted on a page, each with the change that brings it back. */
export class Deletions {
  readonly #undoable = new Map<Change, Text>();

  constructor(private readonly host: LitElement) {}

  async make(name: string, deletion: Change, undo: Change): Promise<void> {
    this.#undoable.set(undo, pageWording.deleted({ name }));
    await household.write(deletion);
    this.host.requestUpdate();
    await this.host.updateComplete;
    // The button that had the focus has gone.
    [...this.host.renderRoot.querySelectorAll<HTMLElement>('.deleted button')].at(-1)?.focus();
  }

  forget(): void {
    this.#undoable.clear();
  }

  draw(): TemplateResult[] {
    return [...this.#undoable].map(
      ([undo, news], place) =>
        html`<div class="card deleted">
          <p id="deleted-${place}">${t(news)}</p>
          <button class="button" aria-describedby="deleted-${place}" @click=${(): void => this.#undo(undo)}>
            ${undoIcon}${t(pageWording.undo)}
          </button>
        </div>`,
    );
  }

  #undo(undo: Change): void {
    this.#undoable.delete(undo);
    this.host.renderRoot.querySelector<HTMLElement>('.back')?.focus();
    void household.write(undo);
  }
}

export const deletionStyles = css`
  .card.deleted {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0.5em 0.7em;
    background: var(--gold);
    color: var(--on-gold);
    overflow-wrap: anywhere;
  }
`;
