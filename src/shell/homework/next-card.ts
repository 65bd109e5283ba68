import { css, html, LitElement, type TemplateResult } from 'lit';
import { tickIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import { household } from '../household.js';
import { Stored } from '../stored.js';
import { shellStyles } from '../styles.js';
import { childWording } from './child-wording.js';
import { handInLink, lastDone, readCurrent, roundsIn } from './current.js';
import { bookIcon } from './icons.js';

/** Wraps home's Next button. Until a child has homework it is never defined, and so is only a box. */
class NextCard extends LitElement {
  static override styles = [
    shellStyles,
    css`
      .tag,
      .button.place {
        font:
          800 max(14px, 0.42em) / 1.1 'Arcade Text',
          sans-serif;
      }
      .tag {
        position: absolute;
        top: -0.55em;
        left: 0.8em;
        display: flex;
        align-items: center;
        gap: 0.35em;
        padding: 0 0.7em 0 0.5em;
        border: 2px solid #fff;
        border-radius: 1em;
        background: var(--navy);
        color: #fff;
        white-space: nowrap;
        pointer-events: none;
        rotate: -2deg;
      }
      /* Room for the tag, below the players. */
      slot:has(~ .tag)::slotted(*) {
        margin-top: 0.2em !important;
      }
      .tag .icon {
        width: 1.3em;
        height: 1.3em;
      }
      .button.place {
        --fill: var(--green);
        flex: none;
        margin-left: 0.5em;
        padding-inline: 0.6em;
        border: 2px solid #fff;
        color: #fff;
      }
      .place span {
        font-size: 1em;
      }
      /* On a phone held sideways, Hand in takes the room of Next's flag. */
      @media (height < 450px) {
        slot:has(~ .place)::slotted(*) {
          padding: 0 !important;
          background: var(--gold) !important;
        }
      }
    `,
  ];

  readonly #current = new Stored(this, (records) => readCurrent(records, household.current.id, Date.now()));

  protected override render(): TemplateResult {
    const current = this.#current.value ?? [];
    const toDo = current.filter(({ isDone }) => !isDone);
    const done = lastDone(current);
    const tag = html`<p class="tag">
      ${bookIcon}${t(childWording.homework)} <span>${t(childWording.soFar(roundsIn(toDo)))}</span>
    </p>`;
    return html`<slot></slot>${toDo.length > 0 ? tag : ''}
      ${done && html`<a class="button place" href=${handInLink(done)}>${tickIcon}<span>${t(childWording.handIn)}</span></a>`}`;
  }
}

customElements.define('next-card', NextCard);
