import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const boardStyles = css`
  .table {
    --toy: min(95cqw, 62cqh);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 1fr auto 1fr / 100%;
    place-items: center;
    padding-bottom: 4cqh;
    color: #fff;
  }
  .guide {
    position: relative;
    width: 92%;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    font-size: clamp(1em, 5.6cqmin, 2em);
  }
  .call {
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin: 0;
    padding: 0.3em 0.9em 0.3em 0.7em;
    border-radius: 1.2em;
    background: var(--night);
    box-shadow: 0 0 0 0.1em var(--violet);
    font-size: 1.2em;
    font-weight: 900;
    white-space: nowrap;
    transition: transform 0.15s;
  }
  .call .icon {
    width: 1.3em;
    height: 1.3em;
  }
  .answering .call,
  .adding .call,
  .cheering .call {
    background: var(--own-surface);
    box-shadow: 0 0.18em 0 var(--heather);
    color: var(--ink);
    transform: scale(1.08);
  }
  .adding .call,
  .cheering .call {
    background: var(--sunny);
    box-shadow: 0 0.18em 0 var(--amber);
  }
  /* A press out of turn does nothing to the pad, so the prompt answers it. */
  .showing:has(.pad:active) .call {
    transform: scale(1.18) rotate(-3deg);
  }
  .beads {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.22em;
    max-width: 12.5em;
    min-height: 1.4em;
  }
  .beads i {
    width: 0.55em;
    height: 0.55em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 0.1em var(--lavender);
    animation: pop 0.35s;
  }
  .beads .done {
    background: #fff;
    box-shadow: 0 0 0.35em var(--lilac);
  }

  .reverse:not(.showing) .beads {
    direction: rtl;
  }

  @container board (orientation: landscape) {
    .table {
      --toy: min(91cqh, 52cqw);
      grid-template: 100% / 1fr auto 1fr;
    }
    .guide {
      font-size: min(2.2cqw, 2em);
    }
    .call {
      flex-direction: column;
      gap: 0;
      min-width: 4.4em;
      padding: 0.5em 0.8em;
      box-sizing: content-box;
    }
    .call .icon {
      width: 2em;
      height: 2em;
    }
    .beads {
      max-width: 6.1em;
      height: 3em;
      align-content: start;
      margin-top: 0.4em;
    }
  }

  .still .table * {
    --motion: 0;
  }
  .still .table .call {
    transition: none;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(calc(1 + 0.9 * var(--motion, 1)));
    }
  }
  @container ${largeText} {
    .call {
      font-size: medium;
      white-space: normal;
      text-align: center;
    }
  }
`;
