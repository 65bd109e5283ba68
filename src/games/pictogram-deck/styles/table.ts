import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** Sizes the grid to the board: cards are taller than wide upright, and may be wider than tall sideways. */
export const tableStyles = css`
  .table {
    --columns: var(--short);
    --rows: var(--long);
    --gap: max(6px, 1.7cqmin);
    --garland: min(5.5cqh, 10cqw);
    --side: 20cqh;
    --room-x: 100cqw;
    --room-y: calc(100cqh - var(--side) - var(--gap));
    --cell-x: calc((var(--room-x) - var(--gap) * 2) / var(--columns) - var(--gap));
    --cell-y: calc((var(--room-y) - var(--gap)) / var(--rows) - var(--gap));
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(var(--columns), min(var(--cell-x), var(--cell-y) * var(--widest, 1)));
    grid-auto-rows: min(var(--cell-y), var(--cell-x) * 1.35);
    gap: var(--gap);
    padding-bottom: var(--gap);
  }

  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.2em;
    width: min(94cqw, 70cqh);
    height: var(--side);
  }
  .rivals {
    display: flex;
    gap: 0.4em;
  }
  .rivals p {
    flex: 1;
    margin: 0;
    border: 2px solid transparent;
    border-radius: 1em;
    background: var(--parchment);
    font-size: 0.9em;
    text-align: center;
    white-space: nowrap;
  }
  .rivals [aria-current='true'] {
    border-color: var(--gold);
    background: var(--accent);
    color: #fff;
  }
  .rivals [aria-current='true']::before {
    content: '▸ ' / '';
  }
  .garland {
    display: flex;
    align-self: stretch;
    justify-content: center;
    gap: calc(var(--garland) * 0.08);
    border-top: 2px solid var(--cord);
  }

  .garland .lantern {
    height: var(--garland);
  }

  .garland > span {
    transform-origin: top;
  }

  .unlit {
    opacity: 0.35;
    filter: grayscale(1) sepia(0.7);
  }

  .alight {
    background: radial-gradient(closest-side, var(--flame), transparent);
    animation: lantern-light 0.9s 0.25s ease-out;
  }

  @container board (orientation: landscape) {
    .table {
      --columns: var(--long);
      --rows: var(--short);
      --side: 27cqw;
      --garland: calc(var(--side) / 7.4);
      --room-x: calc(100cqw - var(--side) - var(--gap) * 2);
      --room-y: 100cqh;
      flex-direction: row;
      gap: calc(var(--gap) * 2);
    }
    .side {
      width: var(--side);
      height: min(88cqh, var(--side) * 1.1);
    }
  }

  @container board (orientation: landscape) and (max-height: 480px) {
    .cards {
      --widest: 1.65;
    }
  }

  @keyframes lantern-light {
    25% {
      transform: scale(1.45) rotate(12deg);
    }
    55% {
      transform: scale(1.15) rotate(-9deg);
    }
    80% {
      transform: rotate(4deg);
    }
  }
  @container ${largeText} {
    .table {
      --side: 29cqh;
    }
    .rivals p {
      flex-basis: auto;
      font-size: max(7.4cqmin, 3.2cqw);
    }
    @container board (orientation: landscape) {
      .table {
        --side: 34cqw;
      }
      .rivals {
        flex-wrap: wrap;
        gap: 0;
      }
    }
  }
`;
