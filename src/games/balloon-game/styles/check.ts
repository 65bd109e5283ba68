import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const checkStyles = css`
  .check {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) min(54cqh, 92cqw) / min(92cqw, 66cqh);
    justify-content: center;
    gap: 2.5cqmin;
    padding: 2cqmin 0 4cqmin;
  }
  .check-card {
    position: relative;
    display: grid;
    align-self: center;
    gap: 0.3em;
    margin-top: 11cqmin;
    padding: 0.7em 0.5em;
    border-radius: 1.5em;
    background: #fff;
    box-shadow:
      0 0.3em 0 var(--cloud-edge),
      0 0.5em 1em var(--cloud-shadow);
    color: var(--navy);
    text-align: center;
  }
  .check-card > svg {
    position: absolute;
    bottom: calc(100% - 7cqmin);
    left: 3%;
    width: 20cqmin;
  }
  .check-card p {
    margin: 0;
  }
  .check-card small {
    font-size: max(12px, 0.7em);
  }
  .check-place {
    color: var(--accent);
  }
  .check-question {
    display: grid;
    align-content: center;
    height: 2em;
    font-size: min(9.5cqw, 7.5cqh);
  }
  .check [part='prompt'] {
    min-width: 0;
    padding: 0;
  }
  .check .blank {
    min-width: 2.1em;
  }
  .check-note {
    font:
      0.56em / 1.25 'Arcade Puff',
      sans-serif;
  }
  .check-timer {
    height: 0.22em;
    margin: 0.25em 0.4em 0;
    overflow: clip;
    border-radius: 1em;
    background: var(--lilac);
  }
  .check-timer i {
    display: block;
    height: 100%;
    background: var(--accent);
    animation: run-out var(--length) linear calc(-1 * var(--gone)) forwards;
  }
  .still .check-timer i {
    animation-timing-function: steps(6);
  }

  .check .number-pad {
    font-size: min(9cqmin, 7cqh);
  }
  .check:not([data-stage='asking']) .pad-key:not([data-stage='ready'] .hand-in) {
    --tone: var(--heather);
    background: var(--ice);
    color: var(--slate);
  }

  @container board (aspect-ratio > 1.25) {
    .check {
      grid-template: min(92cqh, 50cqw) / min(50cqw, 120cqh) min(41cqw, 90cqh);
      align-content: center;
      gap: 3cqw;
    }
    .check-question {
      font-size: min(5.6cqw, 13cqh);
    }
    .check .number-pad {
      font-size: min(11cqh, 5cqw);
    }
  }
  @keyframes run-out {
    to {
      transform: translateX(-100%);
    }
  }
  @container ${largeText} {
    @container board (orientation: portrait) {
      .check {
        grid-template-rows: minmax(0, 1fr) 40cqh;
      }
    }
    .check-card {
      margin-top: 0;
      padding: 0.3em;
      line-height: 1.05;
    }
    .check-card > svg {
      display: none;
    }
    .check-card small {
      font-size: 1.4em;
    }
    .check-place,
    .check-note {
      font-size: medium;
    }
    .check-question {
      height: auto;
      min-height: 2em;
    }
  }
`;
