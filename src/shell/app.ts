import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { whileConnected } from '../frame/controllers/connection.js';
import { restartIcon } from '../frame/icons.js';
import { router } from './router.js';
import { screenFor, type Screen } from './screens.js';
import { shellStyles } from './styles.js';
import { openFrom } from './transition.js';

/** Shows the screen that the address names, once its code has loaded. */
@customElement('arcade-app')
export class ArcadeApp extends LitElement {
  static override styles = [
    shellStyles,
    css`
      :host {
        --accent: #c8421d;
        --surface: #fffaf0;
        --text: #33295c;
        --radius: 1.1em;
        position: fixed;
        inset: 0;
        overflow: clip;
        color: var(--text);
        font:
          800 max(1em, min(2.7vh, 3.4vw)) / 1.3 'Arcade Text',
          sans-serif;
        touch-action: manipulation;
        -webkit-tap-highlight-color: transparent;
      }
      main,
      main > * {
        position: absolute;
        inset: 0;
        outline: none;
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

  @state() private screen?: Screen;
  @state() private failed = false;
  #tapped?: DOMRect;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      router.addEventListener('change', () => void this.#follow(), { signal });
      void this.#follow();
    });
    this.addEventListener('click', (event) => {
      this.#tapped = event
        .composedPath()
        .find((target) => target instanceof HTMLAnchorElement)
        ?.getBoundingClientRect();
    });
  }

  async #follow(): Promise<void> {
    const { route } = router;
    const screen = screenFor(route);
    if (!screen) return router.replace('');
    const [loading] = await Promise.allSettled([screen.load?.()]);
    if (route !== router.route) return;
    this.failed = loading.status === 'rejected';
    if (this.failed) return;
    const first = !this.screen;
    this.screen = screen;
    document.title = screen.title ? `${screen.title} · Backseat Arcade` : 'Backseat Arcade';
    await this.updateComplete;
    const shown = this.renderRoot.querySelector<HTMLElement>('main > *');
    if (!shown || first) return;
    shown.focus({ preventScroll: true });
    openFrom(shown, this.#tapped);
    this.#tapped = undefined;
  }

  protected override render(): TemplateResult {
    // A browser remembers that an import failed, so only a reload can try it again.
    const trouble = html`<div class="trouble" role="alert">
      <p>That did not load. Check your signal.</p>
      <button class="button main" @click=${(): void => location.reload()}>${restartIcon}Try again</button>
    </div>`;
    return html`<main>${keyed(this.screen, this.screen?.render())}</main>
      ${this.failed ? trouble : nothing}`;
  }
}
