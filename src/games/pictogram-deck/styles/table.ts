import { css } from 'lit';

/** Sizes the grid to the board: cards are taller than wide upright, and may be wider than tall sideways. */
export const tableStyles = css`
  .table {
    --columns: var(--short);
    --rows: var(--long);
    --gap: max(6px, 1.7cqmin);
    --garland: min(8.5cqh, 12cqw);
    --room-x: 100cqw;
    --room-y: calc(100cqh - var(--garland) - var(--gap));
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

  .garland {
    display: flex;
    align-self: stretch;
    justify-content: center;
    gap: calc(var(--garland) * 0.08);
    border-top: 2px solid #a8641a;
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
    background: radial-gradient(closest-side, #ffe45e, transparent);
    animation: lantern-light 0.9s 0.25s ease-out;
  }

  @container board (orientation: landscape) {
    .table {
      --columns: var(--long);
      --rows: var(--short);
      --garland: 8.6cqh;
      --room-x: calc(100cqw - var(--garland) * 2 - 1em);
      --room-y: 100cqh;
      flex-direction: row;
      padding-right: calc(var(--garland) * 0.65 + var(--gap) + 0.4em);
    }

    .garland {
      flex-direction: column;
      align-self: center;
      gap: 0;
      padding: 0.3em 0.2em;
      border: 0;
      border-radius: 1em;
      background: #fff7e6d9;
    }
  }

  @container board (orientation: landscape) and (max-height: 480px) {
    .cards {
      --widest: 1.65;
    }
  }

  .still .alight {
    animation: none;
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
`;
