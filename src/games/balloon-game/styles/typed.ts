import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** A typed answer, and its pad. */
export const typedStyles = css`
  .typing {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 4.4fr) / min(92cqw, 100cqh);
    justify-content: center;
    gap: 2cqmin;
    padding: 2cqmin 0 4cqmin;
    font-size: min(8cqw, 9cqh);
    cursor: auto;
  }
  .hedgehog {
    max-width: 11cqh;
  }
  .with-signs {
    --pad-columns: 4;
  }
  .mark-key {
    --tone: var(--sunny-edge);
    grid-area: 1 / 4 / span 4;
    font-family: 'Arcade Text', sans-serif;
    font-size: 1.4em;
  }
  .mark-key:has(+ .mark-key) {
    grid-row-end: span 2;
  }
  .mark-key + .mark-key {
    grid-row: 3 / span 2;
  }
  /* Practice on several topics may need every sign. */
  .typing:has(.mark-key:nth-child(15)) .mark-key {
    grid-area: auto;
  }
  .entry {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }
  .mascot {
    position: relative;
    width: 1em;
    height: 1.2em;
    font-size: 1.4em;
  }
  .mascot svg {
    display: block;
  }
  .entry p {
    min-width: 4em;
    margin: 0;
    padding: 0.1em 0.5em;
    border-radius: 0.6em;
    background: #fff;
    color: var(--navy);
    font-family: 'Arcade Puff', sans-serif;
    text-align: center;
    white-space: nowrap;
  }
  .entry .right {
    background: var(--right);
    color: #fff;
  }
  .entry .wrong {
    color: var(--slate);
    text-decoration: line-through;
    animation: shake 0.3s;
  }
  .still .entry .wrong {
    animation: none;
  }
  /* With little height, the keys go in long rows. */
  @container sky (height < 290px) {
    .typing {
      grid-template: minmax(0, 1fr) minmax(0, 3fr) / min(96cqw, 330cqh);
      padding: 0 0 2cqh;
      font-size: min(8cqw, 14cqh);
    }
    .typing .number-pad {
      grid-template: none / repeat(5, minmax(0, 1fr));
      grid-auto-rows: minmax(0, 1fr);
    }
    .typing .mark-key,
    .typing .mark-key + .mark-key {
      grid-area: auto;
      font-size: 1em;
    }
    .typing .rub-out {
      order: 1;
    }
    .typing .hand-in {
      order: 1;
      grid-column: span 2;
    }
  }
  @container sky (height < 290px) and (width >= 420px) {
    .typing .number-pad {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
  }
  @container ${largeText} {
    /* Enter takes two keys' room. */
    .with-signs .hand-in {
      grid-column: span 2;
    }
    .mark-key {
      grid-row-end: span 3;
    }
    .mark-key + .mark-key {
      grid-row: 3;
    }
  }
`;
