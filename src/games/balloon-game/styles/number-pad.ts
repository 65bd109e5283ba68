import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const numberPadStyles = css`
  .number-pad {
    display: grid;
    grid-template: repeat(4, minmax(0, 1fr)) / repeat(var(--pad-columns, 3), minmax(0, 1fr));
    gap: 2.4cqmin 2cqmin;
  }
  .pad-key {
    display: grid;
    place-items: center;
    border: 1px solid transparent;
    border-radius: 0.6em;
    background: #fff;
    color: var(--navy);
    font-family: 'Arcade Puff', sans-serif;
    transition:
      transform 60ms,
      opacity 200ms;
  }
  .pad-key:not(:focus-visible) {
    box-shadow: 0 0.16em 0 var(--tone, var(--heather));
  }
  .pad-key:active {
    transform: translateY(0.12em);
  }
  .pad-key .icon {
    font-size: 0.8em;
    stroke-width: 2.2;
  }
  .pad-key.hand-in {
    --tone: var(--right-edge);
    border-radius: 0.8em;
    background: var(--right);
    color: #fff;
    font-size: 0.75em;
  }
  @container ${largeText} {
    .pad-key.hand-in {
      font-size: medium;
    }
  }
`;
