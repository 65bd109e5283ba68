import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const boardStyles = css`
  .mission {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    color: #fff;
  }
  .stage {
    position: relative;
    container: stage / size;
  }
  .launch-site {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .console {
    --keys-across: 7;
    --key-height: max(40px, 6.6cqh);
    --largest-slot: 5.6cqh;
    position: relative;
    box-sizing: border-box;
    display: grid;
    gap: 1.4cqh;
    justify-self: center;
    width: min(100%, 72cqh);
    padding: 1.4cqh 0.4em 1.8cqh;
    border-radius: 1.4em 1.4em 0 0;
    background: var(--console);
    box-shadow:
      inset 0 0.2em var(--console-rim),
      0 0 1em color-mix(in srgb, var(--ink) 40%, transparent);
  }
  @container board (orientation: landscape) {
    .mission {
      grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
    }
    .console {
      --keys-across: 9;
      --key-height: min(15cqh, 5.8cqw);
      --largest-slot: 10cqh;
      align-self: center;
      gap: 2cqh;
      width: 96%;
      padding: 2.6cqh 1cqw 3cqh;
      border-radius: 1.4em;
      box-shadow:
        inset 0 0.2em var(--console-rim),
        0 0.4em var(--ink);
    }
  }
  .lives,
  .stage .totals {
    position: absolute;
    top: 0.3em;
    padding: 0.3em 0.4em;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--night) 60%, transparent);
  }
  .lives {
    left: 0.5em;
    display: grid;
    grid-template-columns: repeat(5, min(5.4cqw, 1.8em));
  }
  .life {
    width: 100%;
    overflow: visible;
  }
  .spent .heart {
    opacity: 0;
  }
  .life.spent .heart {
    transform-origin: 12px 12px;
    animation: lose-life 0.7s ease-out;
  }
  .still .life.spent .heart {
    animation: none;
  }
  .totals {
    display: flex;
    column-gap: 0.8em;
  }
  .total {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  .total svg {
    width: 1.4em;
    height: 1.4em;
  }
  .stage .totals {
    right: 0.5em;
    flex-direction: column;
  }
  .stage small {
    font-size: 0.7em;
  }
  @container stage (width < 24em) {
    .stage small {
      display: none;
    }
  }
  @keyframes lose-life {
    0% {
      opacity: 1;
    }
    30% {
      opacity: 1;
      transform: scale(1.8);
    }
    100% {
      transform: translateY(30px) rotate(40deg) scale(0.6);
    }
  }
  @container ${largeText} {
    .total b {
      font-size: medium;
      line-height: 1;
    }
  }
`;
