import { css } from 'lit';
import { snugSize } from '../../frame/styles/snug.js';

export const tripStyles = css`
  :host {
    --column: 27em;
  }
  .banner {
    position: relative;
    height: clamp(4.6em, min(24vh, 100vh - 31em), 14em);
    overflow: clip;
    border-radius: 1.2em;
  }
  .road,
  .turn {
    position: absolute;
    inset: 0;
  }
  /* A game has its own notice about storage, and covers the app's. */
  .turn {
    position: fixed;
    z-index: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  game-screen {
    position: relative;
  }
  .lay-by {
    display: flex;
    justify-content: space-evenly;
    padding: 0.3em 0.4em calc(env(safe-area-inset-bottom) + 0.5em);
    background: var(--navy);
  }
  .lay-by .button {
    min-width: 4em;
  }
  .whose {
    display: grid;
    place-items: center;
    place-self: center;
    color: #fff;
  }
  .whose svg {
    width: 2em;
    height: 2em;
  }
  .whose bdi {
    max-width: 5.5em;
    overflow: clip;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .undo {
    display: flex;
    align-items: center;
    justify-content: space-between;
    justify-self: center;
    gap: 0.6em;
    padding: 0.3em 0.4em 0.5em 0.9em;
    border: 1px solid transparent;
    border-radius: 1.3em;
    background: var(--text);
    color: #fff;
    font-size: 16px;
  }
  .undo .button {
    flex: none;
  }
  :is(.banner, .map-box) .undo {
    position: absolute;
    inset: 0.4em 0.4em auto;
  }
  .road {
    display: grid;
    grid-template: 'top' auto 'map' minmax(7em, 1fr) 'stop' auto / minmax(0, 1fr);
    background: var(--navy);
    font-size: max(1rem, min(2.7vh, 3.4vw));
  }
  .top,
  .stop,
  .lay-by,
  .map-box .button {
    font-size: ${snugSize};
  }

  .top {
    display: flex;
    grid-area: top;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    padding: calc(env(safe-area-inset-top) + 0.4em) max(0.5em, env(safe-area-inset-right)) 0.55em
      max(0.5em, env(safe-area-inset-left));
    color: #fff;
  }
  .top .button {
    --fill: var(--surface);
  }
  .clock {
    display: flex;
    align-items: center;
    gap: 0.3em;
    text-align: center;
  }
  .clock p {
    min-width: 4.6em;
    font-size: 0.85em;
    line-height: 1.1;
  }
  .clock b {
    display: block;
    font:
      1.15em 'Arcade Puff',
      sans-serif;
    white-space: nowrap;
  }
  .map-box {
    position: relative;
    grid-area: map;
    overflow: clip;
  }
  .map-box > .button {
    position: absolute;
    bottom: 0.6em;
    left: max(0.4em, env(safe-area-inset-left));
  }
  .stop {
    display: grid;
    grid-area: stop;
    overflow: hidden auto;
    padding: 0.8em max(0.8em, env(safe-area-inset-right)) calc(env(safe-area-inset-bottom) + 0.9em) 0.8em;
    background: var(--surface);
  }
  /* Centred by its margins, so that what is too tall starts at the top and can be scrolled to. */
  .stop > div {
    display: grid;
    gap: 0.7em;
    margin-block: auto;
  }
  .stop .button.main {
    font-size: 1.45em;
  }
  .meter {
    forced-color-adjust: none;
    color: var(--text);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 0.25em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--gold) calc(var(--share) * 100%), var(--meter) 0);
  }
  .meter .icon {
    width: 1.2em;
    height: 1.2em;
    color: var(--star);
  }
  .pass {
    display: grid;
    grid-template-columns: 4.4em minmax(0, 1fr) 4.8em;
    align-items: center;
    gap: 0.5em;
  }
  .pass h2 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .pass small {
    display: block;
    font:
      800 0.6em 'Arcade Text',
      sans-serif;
  }
  .pass svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .face {
    animation: wave 900ms ease-in-out 4 alternate;
  }
  .still .face {
    animation: none;
  }
  .next-game {
    aspect-ratio: 1;
    overflow: clip;
    border: 0.2em solid var(--colour);
    border-radius: 1em;
    rotate: 3deg;
  }
  .ending {
    justify-self: center;
  }

  @media (min-aspect-ratio: 5/4) {
    .road {
      grid-template: 'top top' auto 'map stop' minmax(0, 1fr) / minmax(0, 1fr) minmax(min(19em, 55%), 38%);
    }

    :host {
      --column: 56em;
      --banner-top: 4.9em;
      --banner-height: clamp(96px, 100vh - 10.5em, 30em);
    }

    .page-content:has(.banner) {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .page-content:has(.banner) > :is(form, road-ready) {
      grid-column: 2;
    }

    /* Under the map, clear of the form. */
    .set-off {
      top: calc(var(--banner-top) + var(--banner-height) + 0.6em);
      bottom: auto;
      grid-area: 1 / 1 / 3;
      align-self: start;
      margin-top: calc(var(--banner-height) + 0.6em);
    }

    .undo {
      flex-wrap: wrap;
      justify-content: center;
      row-gap: 0.3em;
    }

    .turn {
      grid-auto-flow: column;
    }

    .lay-by {
      flex-direction: column;
      padding-right: max(0.4em, env(safe-area-inset-right));
    }

    .banner {
      position: sticky;
      top: var(--banner-top);
      grid-area: 1 / 1 / 3;
      height: var(--banner-height);
    }
  }
  /* The longest games need the meter's room, and it is back at the next turn. */
  @media (height < 360px) {
    .meter:has(+ .break) {
      display: none;
    }
  }
  @media (min-aspect-ratio: 5/4) and (height > 600px) {
    .pass {
      grid-template-columns: 1fr 1fr;
      gap: 1em;
    }

    .pass h2 {
      grid-area: 1 / 1 / 2 / -1;
      font-size: 2.2em;
    }
  }

  @keyframes wave {
    from {
      transform: rotate(-9deg);
    }
    to {
      transform: rotate(9deg) scale(1.06);
    }
  }
`;
