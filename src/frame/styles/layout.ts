import { css } from 'lit';
import { largeText, snugSize } from './snug.js';

export const layoutStyles = css`
  :host {
    display: block;
    width: 100%;
    min-width: 300px;
    height: 600px;
  }
  :host([hidden]) {
    display: none;
  }

  /* Nothing is inherited from the page. "medium" follows the reader's text size, not the page's root. */
  .box {
    all: initial;
    display: block;
    height: 100%;
    container: game / size;
    direction: ltr;
    font-size: medium;
    visibility: inherit;
  }

  .frame {
    --accent: var(--game-accent, var(--own-accent));
    --surface: var(--game-surface, var(--own-surface));
    --text: var(--game-text, var(--own-text));
    --radius: var(--game-radius, 1.1em);
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    outline: none;
    color: var(--text);
    font: 800 max(1em, min(2.7cqh, 3.4cqw)) / 1.25 var(--game-font, 'Arcade Text', sans-serif);
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  .scene,
  .toolbar,
  .board,
  .helping-hand,
  .setup,
  .panel-foot,
  .panel-body .picker,
  .result-detail {
    font-size: ${snugSize};
  }

  .scene {
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: clip;
    contain: strict;
  }
  /* These are pictures: their colours carry the game, and their text has its own measured contrast. */
  .scene,
  .board,
  .hero,
  .title,
  .steps li > div {
    forced-color-adjust: none;
  }

  .playfield {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .board {
    position: absolute;
    inset: 0;
    container: board / size;
    contain: size layout style;
    isolation: isolate;
    color: var(--text);
    outline: none;
  }

  .toolbar {
    position: relative;
    z-index: 3;
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.4em 0.5em 0.3em;
  }
  .pill {
    display: flex;
    align-items: center;
    min-height: max(48px, 2.6em);
    margin: 0 auto 0 0;
    padding: 0 0.2em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.18em 0 #0003;
    text-align: center;
    line-height: 1.05;
  }
  .pill div {
    min-width: 3.4em;
    padding: 0 0.45em;
  }
  .pill div + div {
    border-left: 2px solid color-mix(in srgb, var(--text) 15%, transparent);
  }
  .pill dt {
    font-size: 0.75em;
    text-transform: capitalize;
  }
  .pill dd {
    margin: 0;
    font-size: 1.3em;
  }

  /* A narrow toolbar has no room for the best score beside three buttons. */
  @container game (width < 380px) {
    .toolbar:has(.button + .button + .button) .pill div + div {
      display: none;
    }
  }

  .notice {
    z-index: 3;
    align-self: center;
    margin: 0 0.5em;
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--notice);
    color: var(--on-notice);
    font-size: 0.8em;
    text-align: center;
  }

  /* Whatever moves is drawn again in every frame, so during a round the scenery holds still. */
  .frame[data-phase='playing'] .scene *,
  .frame[data-phase='paused'] :is(.scene, .board) *,
  .frame[data-phase='paused'] :is(.scene, .board) *::before,
  .frame[data-phase='paused'] :is(.scene, .board) *::after {
    animation-play-state: paused !important;
  }

  .still :is(.scene, .hero) *,
  .still :is(.scene, .hero) *::before,
  .still :is(.scene, .hero) *::after {
    animation: none !important;
  }
  @container ${largeText} {
    .frame .board .button:not(.round) {
      min-height: 48px;
      padding: 0.1em 0.4em;
      font-size: medium;
      white-space: normal;
      line-height: 1.1;
    }
    .frame .board .button:not(.round) > svg {
      width: 1em;
      height: 1em;
    }
  }
`;
