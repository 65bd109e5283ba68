import { css, html, LitElement, nothing, type TemplateResult } from 'lit';

import { whileConnected } from '../frame/controllers/connection.js';
import { followLanguage } from '../frame/controllers/language.js';
import { TapGuard } from '../frame/controllers/tap-guard.js';
import { loadFonts } from '../frame/fonts.js';
import { restartIcon } from '../frame/icons.js';
import { languageOf, t } from '../frame/text.js';
import { deviceStore } from '../storage/device-store.js';
import { lock } from './gate/lock.js';
import { household } from './household.js';
import { FIRST_PARTS, showLanguage } from './language.js';
import { palette } from './palette.js';
import { readRoute, router } from './router.js';
import { screenFor } from './screens.js';
import { shellStyles } from './styles.js';
import { openFrom } from './transition.js';
import { wording } from './wording.js';

/** Moves the focus to a new screen. Left on, the negative index would make Tab skip all that is in it. */
function startFrom(screen: HTMLElement): void {
  screen.tabIndex = -1;
  screen.focus({ preventScroll: true });
  screen.addEventListener('focusout', () => screen.removeAttribute('tabindex'), { once: true });
}

/** Shows the screen that the address names, once its code has loaded. */
export class ArcadeApp extends LitElement {
  // Decorators would add half a kilobyte to home and to every first move.
  static override properties = { failed: { state: true } };

  static override styles = [
    palette,
    shellStyles,
    css`
      :host {
        --radius: 1.1em;
        position: fixed;
        inset: 0;
        display: grid;
        grid-template-rows: auto 1fr;
        overflow: clip;
        color: var(--text);
        font:
          800 max(1em, min(2.7vh, 3.4vw)) / 1.3 'Arcade Text',
          sans-serif;
        touch-action: manipulation;
        -webkit-tap-highlight-color: transparent;
      }
      main {
        position: relative;
        grid-row: 2;
      }
      main > * {
        position: absolute;
        inset: 0;
        outline: none;
      }
      /* A game has a notice of its own, and covers this one. */
      game-screen {
        position: fixed;
        z-index: 1;
      }
      .unsaved {
        z-index: 1;
        padding: max(0.3em, env(safe-area-inset-top)) 0.3em 0.3em;
        background: var(--warning);
        color: #fff;
        font-size: 0.8em;
        text-align: center;
      }
      .night {
        position: absolute;
        inset: 0;
        z-index: 9;
        background: var(--night);
        pointer-events: none;
      }
      .trouble {
        position: absolute;
        inset: auto 1em 1em;
        display: grid;
        gap: 0.6em;
        max-width: 22em;
        margin: auto;
        padding: 1em;
        border-radius: 1.5em;
        background: var(--surface);
        box-shadow: 0 0.5em 2em #0005;
        text-align: center;
      }
    `,
  ];

  readonly #main = document.createElement('main');
  private failed = false;
  #worded?: Promise<void>;
  #title = wording.app;
  #tapped?: DOMRect;
  /** Where the last link led. Unlike `#tapped`, it outlasts any taps made while that page loads. */
  #linkedTo?: string;

  constructor() {
    super();
    new TapGuard(this);
    household.watch(this, () => {
      this.requestUpdate();
      void showLanguage(FIRST_PARTS);
    });
    // The rest of the wording follows the first screen's.
    followLanguage(this, undefined, (loading) => void (this.#worded = loading.catch(() => undefined)));
    whileConnected(this, (signal) => {
      router.addEventListener('change', () => void this.#follow(), { signal });
      void this.#follow();
    });
    this.addEventListener('click', (event) => {
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      this.#tapped = link?.getBoundingClientRect();
      if (link && !lock.isOpen && screenFor(readRoute(link))?.audience === 'grown-ups') {
        event.preventDefault();
        this.#followPastGate(link).catch(() => (this.failed = true));
      } else if (link) this.#linkedTo = link.hash;
    });
  }

  get #isShowingHome(): boolean {
    return this.#main.lastElementChild?.localName === 'home-screen';
  }

  async #followPastGate({ hash }: HTMLAnchorElement): Promise<void> {
    this.#tapped = undefined;
    const { passGate } = await import('./gate/gate.js');
    if (await passGate(this)) location.hash = hash;
  }

  async #follow(): Promise<void> {
    const { route } = router;
    const screen = screenFor(route);
    const isGated = screen?.audience === 'grown-ups';
    // Back must not lead a child from a game to the page that a grown-up started it from.
    if (!screen || (isGated && !lock.isOpen && !router.isNewVisit)) return router.replace('');
    loadFonts(screen.fonts);
    // Home has just read the household, and a tile is for the player that it shows.
    const isKnown = screen.isLight && this.#isShowingHome;
    const [created] = await Promise.allSettled([
      screen.create(),
      isKnown || household.refresh().then(() => showLanguage(screen.isLight ? FIRST_PARTS : undefined)),
    ]);
    if (route !== router.route) return;
    document.querySelector('.first-paint')?.remove();
    dispatchEvent(new Event('screen-loaded'));
    this.failed = created.status === 'rejected';
    if (created.status === 'rejected') return;
    this.#title = screen.title
      ? wording.documentTitle({ screen: screen.title, app: wording.app })
      : wording.app;
    this.#retitle();
    const isByLink = location.hash === this.#linkedTo;
    // It takes a grown-up to open an address.
    const isByAddress = router.isNewVisit && !isByLink;
    lock.isOpen = isGated || (!!screen.audience && (lock.isOpen || isByAddress));
    this.#show(created.value, isByLink);
  }

  #show(screen: HTMLElement, isByLink: boolean): void {
    const previous = this.#main.lastElementChild;
    const tile = isByLink && this.#isShowingHome && !household.still ? this.#tapped : undefined;
    this.#tapped = undefined;

    // Home stays behind a tile while it opens; any other screen leaves at once.
    if (tile) previous?.setAttribute('inert', '');
    else this.#main.replaceChildren();
    this.#main.append(screen);
    if (!previous) return;
    startFrom(screen);
    openFrom(screen, tile).onfinish = (): void => previous.remove();
  }

  #retitle(): void {
    document.title = this.#title.in(languageOf(this));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#worded;
    return super.getUpdateComplete();
  }

  protected override updated(): void {
    this.#retitle();
  }

  protected override render(): TemplateResult {
    // A browser remembers that an import failed, so only a reload can try it again.
    const trouble = html`<div class="trouble" role="alert">
      <p>${t(wording.notLoaded)}</p>
      <button class="button main" @click=${(): void => location.reload()}>
        ${restartIcon}${t(wording.tryAgain)}
      </button>
    </div>`;
    const unsaved = html`<p class="unsaved" role="status">${t(wording.notSaving)}</p>`;
    return html`${deviceStore.failing ? unsaved : nothing}${this.#main}
    ${this.failed ? trouble : nothing}${household.preferences.quiet ? html`<div class="night"></div>` : nothing}`;
  }
}
