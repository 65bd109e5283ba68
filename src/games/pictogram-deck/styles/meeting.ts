import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** A new card being introduced. */
export const meetingStyles = css`
  .desk.meeting {
    grid-template-rows: auto minmax(0, 1fr) minmax(0, 1.15fr) max(54px, 3.5em);
  }
  .novelty {
    display: flex;
    grid-area: garland;
    align-items: center;
    justify-self: center;
    gap: 0.3em;
    margin: 0;
    padding: 0.1em 0.8em 0.1em 0.5em;
    border-radius: 1em;
    background: var(--pale-gold);
    color: var(--oxblood);
    font-family: 'Arcade Puff', sans-serif;
    animation: card-cheer 0.7s;
  }
  .still .novelty {
    animation: none;
  }
  .lesson {
    display: grid;
    grid-area: work;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2cqmin;
  }
  .papers {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    container-type: size;
  }
  .papers .squared {
    --square: min(100cqh, 100cqw / var(--papers) - 0.3em);
  }
  .papers canvas {
    touch-action: auto;
    cursor: auto;
  }
  .parts {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.35em;
    margin: 0;
    padding: 0.2em 0.4em;
    border-radius: 0.7em;
    background: var(--rice-paper);
    color: var(--crimson);
  }
  .parts span {
    display: grid;
    color: var(--ink);
    text-align: center;
  }
  .parts b {
    font:
      1.4em / 1.15 'Arcade Hanzi',
      sans-serif;
    white-space: nowrap;
  }
  .parts small {
    font:
      max(12px, 0.75em) / 1.1 'Arcade Letters',
      sans-serif;
  }

  @container board (orientation: landscape) {
    .desk.meeting {
      grid-template-rows: auto minmax(0, 1fr) max(54px, 3.5em);
    }
    .lesson {
      grid-row: 1 / -1;
    }
  }
  @container ${largeText} {
    .novelty {
      font-size: medium;
    }
    .parts {
      flex-wrap: wrap;
      font-size: 1.35em;
    }
    .parts small {
      font-size: 1em;
    }
  }
`;
