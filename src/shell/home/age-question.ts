import { css, html, LitElement, type TemplateResult } from 'lit';
import { catalogue, type Text } from '../../core/message.js';
import { whileConnected } from '../../frame/controllers/connection.js';
import { icon } from '../../frame/icons.js';
import { languageOf, t } from '../../frame/text.js';
import { say, unlock } from '../../frame/voice/speech.js';
import { voicesFor } from '../../frame/voice/voices.js';
import { wantsVoice } from '../../storage/traits.js';
import { household } from '../household.js';
import { shellStyles } from '../styles.js';
import { cake } from './cake.js';

const wording = catalogue('home/age-question', {
  question: 'How old are you?',
  spoken: 'How old are you? Tap your birthday cake.',
  age: 'Age {age}',
  chosen: 'You are {age}! Tap Next, or pick a game.',
  hear: 'Hear the question',
  skip: 'Skip',
});

const AGES = [4, 5, 6, 7, 8, 9, 10, 11];
/** An age spans two school years. The earlier is taken, so that the games start gently. */
const AGE_AT_END_OF_RECEPTION = 5;

const hearIcon = icon('M4 4h16v12h-8l-5 4v-4H4zm4 5v2m4-3.5v5M16 9v2');
const skipIcon = icon('m5 6 6 6-6 6m8-12 6 6-6 6');

/** The first launch's one question. It takes the place of its content, the title, and leaves the tiles in reach. */
class AgeQuestion extends LitElement {
  static override styles = [
    shellStyles,
    css`
      :host {
        container-type: inline-size;
      }
      section {
        display: grid;
        grid-template: auto 1fr 1fr / repeat(5, minmax(0, 1fr));
        place-self: stretch;
        row-gap: 0.15em;
        padding: 0.25em 0.3em 0.45em;
        border: 0.2em solid #fff;
        border-radius: 1.3em;
        background: var(--navy);
        box-shadow: 0 0.3em 0 var(--tile-edge);
        animation: arrive 400ms;
      }
      h2 {
        grid-column: 1 / -1;
        color: #fff;
        font-size: clamp(1em, 2.9vh, 1.3em);
        text-align: center;
      }
      .age {
        position: relative;
        min-height: 48px;
        border-radius: 0.8em;
      }
      .age svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        transition: scale 150ms;
      }
      .age:is(:hover, :active, :focus-visible) svg {
        scale: 1.12;
      }
      text {
        fill: var(--text);
        font:
          23px 'Arcade Puff',
          sans-serif;
        text-anchor: middle;
      }
      .skip {
        grid-area: 3 / 5;
      }
      .button.place {
        place-self: center;
        min-width: 48px;
        min-height: 48px;
      }
      /* Its place is kept while it is missing, so that no cake moves when a voice is found. */
      .hear {
        grid-area: 2 / 5;
      }
      @container (width > 32em) {
        section {
          grid-template: auto 1fr / repeat(10, minmax(0, 1fr));
        }
        .skip {
          grid-area: 2 / 10;
        }
        .hear {
          grid-area: 2 / 1;
        }
      }
      @keyframes arrive {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  static override properties = { hasVoice: { state: true } };
  private hasVoice = false;
  #connection?: AbortSignal;

  constructor() {
    super();
    household.watch(this);
    whileConnected(this, (signal) => {
      this.#connection = signal;
      // Going straight to a game is a way to skip.
      (this.getRootNode() as ParentNode)
        .querySelector('nav')
        ?.addEventListener('click', () => household.prefer({ guest: { year: null } }), { signal });
      void this.#ask();
    });
  }

  async #ask(): Promise<void> {
    this.hasVoice = (await voicesFor(languageOf(this))).length > 0;
    this.#say(wording.spoken, this.#connection);
  }

  #say(line: Text, until?: AbortSignal): void {
    const { preferences } = household;
    if (!preferences.quiet) void say(line, { ...preferences, language: languageOf(this) }, until);
  }

  #hear(): void {
    unlock();
    this.#say(wording.spoken, this.#connection);
  }

  #answer(age?: number): void {
    const guest = { year: age ? Math.max(0, age - AGE_AT_END_OF_RECEPTION) : null };
    const speaks = age && wantsVoice(guest);
    household.prefer(speaks ? { guest, sound: true } : { guest });
    // The button that has the focus is about to go.
    (this.getRootNode() as ParentNode).querySelector<HTMLElement>('.tile')?.focus({ preventScroll: true });
    if (!speaks) return;
    unlock();
    this.#say(wording.chosen({ age }));
  }

  protected override render(): TemplateResult {
    const hear = html`<button
      class="button place hear"
      aria-label=${t(wording.hear)}
      title=${t(wording.hear)}
      @click=${this.#hear}
    >
      ${hearIcon}
    </button>`;
    return html`<div class="hidden-text"><slot></slot></div>
      <section aria-labelledby="question">
        <h2 id="question">${t(wording.question)}</h2>
        ${this.hasVoice && !household.preferences.quiet ? hear : html`<span class="hear"></span>`}
        ${AGES.map(
          (age) =>
            html`<button
              class="age"
              aria-label=${t(wording.age({ age }))}
              @click=${(): void => this.#answer(age)}
            >
              ${cake(age)}
            </button>`,
        )}
        <button class="button place skip" @click=${(): void => this.#answer()}>
          ${skipIcon}<span>${t(wording.skip)}</span>
        </button>
      </section>`;
  }
}

customElements.define('age-question', AgeQuestion);
