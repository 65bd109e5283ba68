import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Text } from '../../core/message.js';
import { whileConnected } from '../../frame/controllers/connection.js';
import { icon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import { pageWording } from '../page-wording.js';
import { router } from '../router.js';
import { shellStyles } from '../styles.js';
import { Challenge, CODE_LENGTH } from './challenge.js';
import { lock } from './lock.js';
import { gateStyles } from './styles.js';
import { digitNames, wording } from './wording.js';

const lockIcon = icon('M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3m-4 4v1');
const closeIcon = icon('m6 6 12 12M18 6 6 18');
const rubOutIcon = icon('M9 5h12v14H9l-7-7zm3.5 4.5 5 5m0-5-5 5');
const NAMES = Object.values(digitNames);

const challenge = new Challenge(Math.random);

/** Digits written as words, and a number pad to enter them on. */
@customElement('grown-up-gate')
class Gate extends LitElement {
  static override styles = [shellStyles, gateStyles];

  @query('dialog') private dialog!: HTMLDialogElement;
  @state() private missed = false;
  #rest?: ReturnType<typeof setTimeout>;

  constructor(private readonly answer: (passed: boolean) => void) {
    super();
    challenge.renew();
    whileConnected(this, (signal) => router.addEventListener('change', () => this.#end(false), { signal }));
  }

  #end(passed: boolean): void {
    clearTimeout(this.#rest);
    this.dialog.close();
    this.remove();
    this.answer(passed);
  }

  #press(digit: number): void {
    const outcome = challenge.press(digit, performance.now());
    if (outcome === 'passed') return this.#end(true);
    this.missed ||= outcome === 'missed';
    this.requestUpdate();
  }

  #rubOut(): void {
    challenge.entered.pop();
    this.requestUpdate();
  }

  #hear(event: KeyboardEvent): void {
    if (event.repeat) event.preventDefault();
    else if (/^\d$/.test(event.key)) this.#press(Number(event.key));
    else if (event.key === 'Backspace') this.#rubOut();
  }

  protected override firstUpdated(): void {
    // The heading takes the focus, so a held Enter presses no key.
    this.dialog.showModal();
    this.dialog.querySelector('h2')?.focus();
  }

  protected override updated(): void {
    const left = challenge.restLeft(performance.now());
    clearTimeout(this.#rest);
    if (this.renderRoot.querySelector('.code') === null)
      this.#rest = setTimeout(() => this.requestUpdate(), left);
  }

  protected override render(): TemplateResult {
    const { code, entered } = challenge;
    const isResting = challenge.restLeft(performance.now()) > 0;
    const key = (digit: number): TemplateResult =>
      html`<button class="button" aria-disabled=${isResting} @click=${(): void => this.#press(digit)}>
        ${digit}
      </button>`;
    const plainKey = (label: Text, face: TemplateResult, act: () => void): TemplateResult =>
      html`<button class="button plain" aria-label=${t(label)} title=${t(label)} @click=${act}>
        ${face}
      </button>`;
    const question = html`${t(this.missed ? wording.missed : wording.enter)}
      <b class="code">${code.map((digit) => html`${t(NAMES[digit] ?? '')}${' '}`)}</b>`;
    const dismiss = (): void => this.#end(false);
    // `close` comes a frame late, when the gate may be wanted again; `cancel` comes at once, but not always.
    return html`<dialog
      aria-labelledby="heading"
      aria-describedby="question"
      @cancel=${dismiss}
      @close=${dismiss}
      @keydown=${this.#hear}
    >
      <header>
        <h2 id="heading" tabindex="-1">${lockIcon}${t(wording.title)}</h2>
        <p id="question" aria-live="polite" aria-atomic="true">
          ${isResting ? t(wording.resting) : question}
        </p>
        <div
          class="entered"
          role="img"
          aria-label=${t(wording.entered({ count: entered.length, length: CODE_LENGTH }))}
        >
          ${code.map((_, place) => html`<span>${entered[place]}</span>`)}
        </div>
      </header>
      <div class="pad">
        ${[1, 2, 3, 4, 5, 6, 7, 8, 9].map(key)} ${plainKey(pageWording.cancel, closeIcon, dismiss)} ${key(0)}
        ${plainKey(wording.rubOut, rubOutIcon, () => this.#rubOut())}
      </div>
    </dialog>`;
  }
}

/** Resolves to whether a grown-up is there, asking over `host` unless one is already through. */
export async function passGate({ renderRoot }: LitElement): Promise<boolean> {
  if (lock.isOpen) return true;
  // A second tap can land while the gate is loading.
  if (renderRoot.querySelector('grown-up-gate')) return false;
  return new Promise((resolve) => renderRoot.append(new Gate(resolve)));
}
