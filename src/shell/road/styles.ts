import { css } from 'lit';
import { snugSize } from '../../frame/styles/snug.js';

export const roadStyles = css`
  :host {
    display: block;
    overflow: clip;
    background: linear-gradient(var(--high-sky), var(--haze) 35%);
    font-size: ${snugSize};
    -webkit-user-select: none;
    user-select: none;
  }
  /* A game has its own notice about storage, and covers the app's. */
  game-screen,
  .button.skip {
    position: fixed;
    z-index: 1;
  }
  game-screen {
    inset: 0;
  }
  .button.skip {
    bottom: calc(env(safe-area-inset-bottom) + 0.6em);
    right: calc(env(safe-area-inset-right) + 0.5em);
  }
  .road {
    display: grid;
    grid-template: 'top' auto 'map' minmax(0, 1fr) 'panel' auto / minmax(0, 1fr);
    gap: 0.5em;
    height: 100%;
    padding: max(0.5em, env(safe-area-inset-top)) max(0.6em, env(safe-area-inset-right))
      max(0.7em, env(safe-area-inset-bottom)) max(0.6em, env(safe-area-inset-left));
  }
  .top {
    z-index: 1;
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.6em;
  }
  .top .button {
    --fill: var(--surface);
  }
  .meter {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    padding: 0.4em 0.6em;
    border-radius: 2em;
    background: var(--surface);
  }
  .meter > svg:first-child {
    width: 2em;
    height: 2em;
  }
  .meter span {
    flex: 1;
    height: 0.9em;
    border: 2px solid var(--edge);
    border-radius: 1em;
    background: linear-gradient(var(--green) 0 0) 0 0 / calc(var(--share) * 100%) no-repeat var(--well);
  }
  .panel {
    z-index: 1;
    display: grid;
    grid-area: panel;
    place-self: center;
    gap: 0.6em;
    width: min(100%, 24em);
    padding: 0.7em 0.8em 0.9em;
    border: 1px solid transparent;
    border-radius: 1.5em;
    background: var(--surface);
    box-shadow: 0 0.25em 0 var(--navy-shade);
    text-align: center;
  }
  h2 {
    max-height: 3.5em;
    overflow: hidden;
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }
  .arrived h2 {
    font-size: 1.7em;
  }
  .actions {
    flex-wrap: wrap-reverse;
    justify-content: center;
  }
  .actions .button.main {
    min-width: max-content;
  }
  .button.place.hand-in {
    --fill: var(--green);
    color: #fff;
  }
  .earned {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font-size: 1.15em;
  }
  .earned .icon,
  .stars {
    color: var(--star);
  }
  .main .badge {
    width: 2em;
    border-width: 0.1em;
  }
  .badge {
    position: relative;
    display: block;
    overflow: clip;
    border: 1cqw solid #fff;
    border-radius: 28%;
    background: var(--colour);
    aspect-ratio: 1;
  }
  .badge > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  @media (min-aspect-ratio: 5/4) {
    .road {
      grid-template: 'map top' auto 'map panel' minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    }
    .top {
      display: contents;
    }
    .top > * {
      z-index: 1;
      grid-area: top;
    }
    .top .back {
      grid-area: map;
      place-self: start;
    }
  }
`;
