import { css, html, LitElement, type TemplateResult } from 'lit';
import { HOME_LANGUAGE } from '../core/languages.js';
import { vars } from '../frame/directives.js';
import type { GameElement } from '../frame/game-element.js';
import type { Poster } from '../frame/game.js';
import type { GameOptions } from '../frame/options.js';
import { snugSize } from '../frame/styles/snug.js';
import { t } from '../frame/text.js';
import { backButton } from './back-button.js';
import { stayAwakeInRounds } from './device/wake-lock.js';
import { household } from './household.js';
import { shellStyles } from './styles.js';

/** One game filling the screen, used as any other page would use it. */
export class GameScreen extends LitElement {
  static override styles = [
    shellStyles,
    css`
      div,
      .game {
        height: 100%;
      }
      .game > .button.main {
        --accent: var(--colour);
      }
      .game::part(frame) {
        padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
          env(safe-area-inset-left);
      }
      .game::part(toolbar) {
        padding-left: calc(max(48px, 2.6em) + 0.9em);
      }
      .button.back {
        font-size: ${snugSize};
        --fill: var(--colour);
        position: absolute;
        top: calc(env(safe-area-inset-top) + 0.4em);
        left: calc(env(safe-area-inset-left) + 0.5em);
        z-index: 1;
        color: #fff;
      }
    `,
  ];

  /** The link names no player. */
  #isAnyones = false;
  /** The language of the words, if they are not the device's to choose. */
  #spelling: string | undefined;

  constructor(
    private readonly poster: Poster,
    readonly game: GameElement<GameOptions>,
  ) {
    super();
    stayAwakeInRounds(this);
    // A slow database names the player late.
    household.watch(this, () => this.game.phase === 'setup' && this.#seatPlayer());
  }

  /** Makes a game that has loaded. A link's query sets its attributes: `#/balloon-game?tables=6+7`. */
  static async open(poster: Poster, query: URLSearchParams): Promise<GameScreen> {
    const game = document.createElement(poster.tag) as GameElement<GameOptions>;
    const { observedAttributes } = game.constructor as typeof LitElement;
    for (const [name, value] of query) if (observedAttributes.includes(name)) game.setAttribute(name, value);
    // A link's one item to practise may itself hold a comma.
    if (query.has('whole')) game.practise = query.getAll('practise');
    const list = query.get('list');
    if (list || (poster.hasWeeks && !query.toString()))
      await (await import('./hand-list.js')).openWithList(game, list);
    game.className = 'game';
    return new GameScreen(poster, game);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#isAnyones = !this.game.hasAttribute('player');
    this.#spelling =
      this.game.getAttribute('spelling') ??
      (this.game.matches('[words], [homework]') ? HOME_LANGUAGE : undefined);
    this.#seatPlayer();
    // The game is all there is on this screen, so keys should reach it even after a reload.
    void this.updateComplete.then(() => this.game.updateComplete).then(() => this.game.focus());
  }

  #seatPlayer(): void {
    if (this.#isAnyones) this.game.setAttribute('player', household.current.id);
    const spelling = this.#spelling ?? household.spelling;
    // An attribute is part of a saved round's name, and British rounds were saved with none.
    if (spelling === HOME_LANGUAGE) this.game.removeAttribute('spelling');
    else this.game.setAttribute('spelling', spelling);
  }

  protected override render(): TemplateResult {
    return html`<div ${vars({ colour: this.poster.colour })}>
      <h1 class="hidden-text">${t(this.poster.title)}</h1>
      ${backButton()}${this.game}
    </div>`;
  }
}

customElements.define('game-screen', GameScreen);
