import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const hintStyles = css`
  .button.hint {
    --fill: var(--cream);
    position: absolute;
    inset: auto auto 0.6em 0.5em;
    flex-direction: column;
    gap: 0;
    padding: 0.25em 0.6em;
    color: var(--ink);
    line-height: 1.1;
  }
  .hint[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  .hint > svg {
    width: 1.7em;
  }
  .price {
    position: absolute;
    inset: -0.7em -1em auto auto;
    display: flex;
    align-items: center;
    padding: 0.15em 0.35em;
    border-radius: 1em;
    background: var(--ink);
    color: #fff;
    font-size: 0.85em;
  }
  .price svg {
    width: 1.1em;
  }
  .shown-clue {
    max-height: 22cqh;
    margin: 0;
    padding: 0.3em 0.6em;
    border-radius: 0.7em;
    background: var(--cream);
    color: var(--ink);
    font-size: 0.95em;
    line-height: 1.2;
    text-align: center;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    animation: appear 0.3s;
  }
  @container ${largeText} {
    .shown-clue {
      font-size: medium;
    }
    .price {
      right: -1.6em;
      font-size: 0.9em;
    }
    /* Sideways, it lies over the rocket. */
    @container board (orientation: landscape) {
      .shown-clue {
        position: absolute;
        top: 0.5em;
        right: 102%;
        width: 82%;
        max-height: 42cqh;
      }
    }
  }
`;
