import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** The desk, with the quiz's answers and the writing pad. */
export const deskStyles = css`
  .desk {
    --garland: min(7cqh, 12cqw);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'garland' auto 'scroll' minmax(0, 1fr) 'work' minmax(0, 1.2fr) / min(92cqw, 75cqh);
    justify-content: center;
    gap: 2.5cqmin;
    padding-bottom: 5cqmin;
  }
  .desk.writing {
    grid-template-rows: auto 17cqh minmax(0, 1fr) max(54px, 3.5em);
  }
  .desk .garland {
    grid-area: garland;
  }
  .desk .scroll {
    grid-area: scroll;
  }
  .question {
    text-align: center;
  }
  .question .character {
    font-size: min(80cqh, 84cqw / var(--letters));
  }
  .question:has(.pinyin) .character {
    font-size: min(62cqh, 84cqw / var(--letters));
  }
  .question .pinyin {
    display: block;
    font-size: max(15px, min(16cqh, 150cqw / var(--spelling)));
  }
  .from-memory .glyph {
    opacity: 0;
  }

  .replies {
    display: grid;
    grid-area: work;
    grid-template: 1fr 1fr / 1fr 1fr;
    gap: 3cqmin 2.5cqmin;
  }
  .reply {
    --edge: var(--paper-edge);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    container: reply / size;
    overflow: clip;
    border: 1px solid transparent;
    border-radius: 0.9em;
    font-family: 'Arcade Letters', 'Arcade Tones', 'Arcade Hanzi', sans-serif;
    transition:
      opacity 0.2s,
      transform 80ms;
  }
  .reply:not(:focus-visible) {
    box-shadow:
      0 0.25em 0 var(--edge),
      0 0.4em 0.6em var(--soft-shadow);
  }
  .reply:active {
    transform: translateY(0.2em);
  }
  .reply .picture {
    height: 52cqmin;
  }
  .reply span {
    font-size: max(14px, min(26cqh, 17cqw));
    line-height: 1.1;
  }
  .reply .icon {
    position: absolute;
    top: 0.3em;
    right: 0.3em;
    stroke-width: 4;
  }
  .reply.right {
    --edge: var(--jade);
    background: var(--pale-jade);
    color: var(--deep-jade);
  }
  .reply.wrong {
    --edge: var(--clay);
    background: var(--pale-clay);
  }
  .reply.spare > * {
    opacity: 0.25;
  }

  .tip {
    position: absolute;
    bottom: 0.4em;
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 94cqmin;
    margin: 0;
    padding: 0.2em 0.6em;
    border-radius: 0.7em;
    background: var(--pale-gold);
    font-size: max(13px, 0.8em);
    line-height: 1.1;
    pointer-events: none;
  }
  .easel {
    position: relative;
    display: grid;
    grid-area: work;
    place-items: center;
    container-type: size;
  }
  /* Practice paper: a square with its middle lines marked. */
  .squared {
    display: grid;
    place-content: center;
    width: var(--square, 100cqmin);
    height: var(--square, 100cqmin);
    border: 0.2em solid var(--lacquer);
    border-radius: 0.8em;
    text-align: center;
    background:
      linear-gradient(var(--guide-line) 0 0) center / 2px 100% no-repeat,
      linear-gradient(var(--guide-line) 0 0) center / 100% 2px no-repeat,
      var(--rice-paper);
    box-shadow: 0 0.3em 0.6em var(--soft-shadow);
  }
  .squared canvas {
    width: calc(var(--square, 100cqmin) - 0.4em);
    aspect-ratio: 1;
    touch-action: none;
    cursor: crosshair;
  }
  .squared.admiring {
    box-shadow: 0 0 1.5em 0.6em var(--halo);
    animation: card-cheer 0.7s;
  }
  .desk .actions .button:not(.round) {
    flex: 1 1 auto;
  }

  @container board (orientation: landscape) {
    .desk {
      --garland: min(12cqh, 7cqw);
      --half: min(46cqw, 100cqh);
      grid-template: 'garland work' auto 'scroll work' minmax(0, 1fr) / var(--half) var(--half);
    }
    .desk.writing {
      grid-template-rows: auto minmax(0, 1fr) max(54px, 3.5em);
    }
    .easel {
      grid-row: 1 / -1;
    }
  }
  @container ${largeText} {
    .tip {
      font-size: 7cqw;
    }
    .writing .actions .button:not(.round) {
      flex-basis: 0;
    }
    .writing .actions .button:not(.round, .main) .icon {
      display: none;
    }
    @container board (orientation: portrait) {
      .desk.writing {
        grid-template-rows: auto 26cqh minmax(0, 1fr) auto;
      }
    }
    @container board (orientation: landscape) {
      .desk.writing {
        grid-template-rows: auto minmax(0, 1fr) auto;
      }
    }
  }
`;
