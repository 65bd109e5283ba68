import { css } from 'lit';
import { largeText } from './snug.js';

export const resultStyles = css`
  /* The board makes way, and the game's hero takes a bow on the open scene. */
  [data-phase='result'] .board {
    opacity: 0;
    transition: opacity 300ms;
  }
  .curtain-call {
    flex-direction: column;
    gap: 0.5em;
  }
  .curtain-call .hero {
    flex: 1;
    z-index: -1;
    animation: panel-in 600ms;
  }
  .triumph::before {
    content: '';
    position: absolute;
    z-index: -1;
    width: 190cqmin;
    height: 190cqmin;
    background: repeating-conic-gradient(var(--ray) 0 15deg, transparent 0 30deg);
    mask: radial-gradient(closest-side, #000 30%, transparent);
    animation: shine 40s linear infinite;
  }
  .still .curtain-call .hero,
  .still .triumph::before {
    animation: none;
  }
  @container hero (height < 4em) or (width < 6em) {
    .curtain-call .hero > * {
      display: none;
    }
  }

  .veil .panel.result {
    position: relative;
    gap: 0.4em;
    animation-duration: 450ms;
    text-align: center;
  }
  .result .panel-body {
    gap: 0.3em;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.1em 0.6em;
  }
  .tally ~ p {
    width: 100%;
  }
  .stars {
    forced-color-adjust: none;
    display: flex;
    align-items: end;
    font-size: min(1.7em, 1.6cqh + 0.9em);
    line-height: 0;
  }
  .stars i {
    color: var(--star-unlit);
  }
  .stars i:nth-child(2) {
    font-size: 1.25em;
    animation-delay: 450ms;
  }
  .stars [data-earned='true'] {
    color: var(--star-lit);
    filter: drop-shadow(0 0.06em 0 var(--star-edge));
    animation: star-in 450ms 250ms backwards cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .stars i:nth-child(3) {
    animation-delay: 650ms;
  }
  .still .stars i {
    animation-name: veil-in;
  }

  .saved,
  .new-best {
    position: absolute;
    top: -1em;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    font-size: max(12px, min(0.7em, 4cqw));
  }
  .saved {
    right: 1.6em;
    background: var(--saved);
    color: var(--on-saved);
  }
  .new-best {
    left: 1.6em;
    background: var(--chosen);
    color: var(--on-chosen);
  }
  .standing small .icon {
    width: 1.2em;
    height: 1.2em;
    stroke-width: 3;
  }
  .tally {
    font-size: 1.3em;
  }

  @container game (min-aspect-ratio: 5/4) {
    .curtain-call {
      flex-direction: row;
    }
    .curtain-call .hero {
      max-width: 30em;
      height: 100%;
    }
  }

  /* Sideways on a phone there is no height to spare, so the detail has a column of its own. */
  @container game (min-aspect-ratio: 5/4) and (height < 620px) {
    .panel.result:has(.result-detail) {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / 1fr 1fr;
      gap: 0.4em 0.8em;
      width: min(100%, 36em);
    }
    .result:has(.result-detail) .panel-body {
      display: contents;
    }
    .result > h2,
    .result .standing,
    .result .panel-foot {
      grid-column: 2;
    }
    .result-detail {
      grid-area: 1 / 1 / -1;
      align-self: center;
      max-height: calc(100cqh - 7em);
      overflow: hidden auto;
    }
  }

  @container game (min-aspect-ratio: 5/4) and ((height < 375px) or (height < 14em)) {
    .standing {
      font-size: 0.8em;
      line-height: 1.15;
    }
  }

  @container ${largeText} {
    .standing {
      flex: none;
      align-content: safe center;
      overflow: hidden auto;
    }
  }

  @keyframes shine {
    to {
      rotate: 1turn;
    }
  }
  @keyframes star-in {
    from {
      opacity: 0;
      transform: scale(0) rotate(-90deg);
    }
  }
`;
