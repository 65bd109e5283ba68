import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** What lies over the rocket: fuel cells, advice and praise. */
export const writingStageStyles = css`
  .cells {
    position: absolute;
    inset: 0.3em auto auto 0.5em;
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto;
    gap: 0.15em;
    padding: 0.35em 0.45em;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--night) 70%, transparent);
  }
  .cells i {
    width: min(0.5em, 2.2cqw);
    height: 1em;
    border: 1px solid var(--lilac);
    border-radius: 0.2em;
  }
  .cells .full {
    border-color: var(--mint);
    background: var(--mint);
  }
  .advice,
  .praise {
    position: absolute;
    inset: auto 0.5em 0.4em;
    width: fit-content;
    padding: 0.3em 0.7em;
    border-radius: 0.8em;
    background: var(--cream);
    color: var(--ink);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .desk :is(.advice, .praise) {
    margin-inline: auto;
  }
  .button.hint.unmute {
    inset: 0.2em 0.5em auto auto;
  }
  .hint ~ .advice {
    left: 5em;
    font-size: 0.9em;
  }
  .praise {
    display: flex;
    align-items: center;
    gap: 0.2em;
    background: var(--mint);
    font: 1.4em / 1.2 var(--letters-font);
    visibility: hidden;
    animation: refuel 1.1s ease-in;
  }
  .still .praise {
    animation-name: linger;
  }
  @keyframes refuel {
    0% {
      visibility: visible;
      transform: scale(0.6);
    }
    12%,
    60% {
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateY(-22cqh) scale(0.15);
    }
  }
  @keyframes linger {
    0%,
    70% {
      visibility: visible;
      opacity: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @container ${largeText} {
    .desk .stage .advice {
      font-size: medium;
    }
    /* The buttons share the foot of the picture, and a clue scrolls above them. */
    .desk .button.hint {
      top: auto;
      bottom: 0.3em;
      flex-direction: row;
      gap: 0.2em;
    }
    .desk .hint ~ .advice {
      inset: auto 0.3em 2.1em;
      max-height: calc(100% - 2.2em);
      padding: 0.1em 0.2em;
      overflow: hidden auto;
    }
  }
`;
