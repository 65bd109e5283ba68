import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** A message over the toy, in the modes that have one. */
export const cardStyles = css`
  .card {
    position: relative;
    z-index: 2;
    display: grid;
    justify-items: center;
    gap: 0.5em;
    max-width: 17em;
    padding: 1em 1.2em 1.2em;
    border-radius: 1.4em;
    background: var(--surface);
    color: var(--text);
    text-align: center;
    animation: pop 0.25s;
    --motion: 0;
  }
  .card > svg {
    width: 4em;
    height: 4em;
  }
  .card p {
    margin: 0;
    font-size: 1.15em;
  }
  @container ${largeText} {
    .card p {
      font-size: medium;
    }
  }
`;
