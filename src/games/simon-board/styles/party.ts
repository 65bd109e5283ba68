import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const partyStyles = css`
  .stage {
    display: grid;
    place-items: center;
  }
  .stage > * {
    grid-area: 1 / 1;
  }
  .passing .toy {
    filter: brightness(0.5);
  }
  .adding .pad {
    cursor: pointer;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7em;
    padding: 0.5em 0.3em 0;
  }
  .seats div {
    display: grid;
    justify-items: center;
    width: 2.5em;
  }
  .seats [aria-current='true'] {
    scale: 1.25;
  }
  .seats .tile {
    width: 100%;
  }
  .seats .out .tile {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .seats .icon {
    width: 0.9em;
    height: 0.9em;
  }
  .result .seats {
    align-items: end;
    margin-bottom: 0.3em;
  }

  .result .seats [aria-current='true'] {
    width: min(5em, 14cqmin);
    scale: none;
  }

  @container board (orientation: landscape) {
    .table .seats {
      max-width: 7em;
    }
  }
  @container ${largeText} {
    .table .seats b {
      font-size: medium;
      line-height: 1;
    }
  }
`;
