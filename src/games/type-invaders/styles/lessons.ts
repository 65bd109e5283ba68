import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';
import { handStyles } from './hands.js';
import { courseStyles } from './lesson-course.js';

const drillStyles = css`
  .drill-queue {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.8cqw;
    width: 90cqw;
    padding-top: 0.3em;
  }

  .drill-queue > span {
    flex: 0 1 min(2em, 7cqh);
    min-width: 0;
    transition: opacity 0.25s;
  }

  .drill-queue .sprite g {
    animation: none;
    shape-rendering: auto;
  }

  .drill-queue .gone {
    opacity: 0.15;
  }

  .flagship {
    display: block;
    color: var(--dim-lilac);
  }

  /* The word stays in one place, so the eyes need not hunt for it. --size is the invader's width. */
  .drill {
    --size: min(42cqw, 38cqh);
    --blast: calc(var(--size) * 1.3);
    --top: calc(46cqh - var(--size) * 1.08);
    position: absolute;
    inset: 0;
  }

  .drill-raider,
  .drill-wreck {
    position: absolute;
    top: var(--top);
    left: calc(50% - var(--size) / 2);
    display: grid;
    align-content: end;
    width: var(--size);
    height: var(--size);
  }

  .drill-raider {
    animation: drill-swoop 0.5s cubic-bezier(0.5, 0, 0.3, 1.2);
  }

  .drill-raider .flagship {
    margin: 0 -25%;
  }

  @keyframes drill-swoop {
    from {
      opacity: 0;
      transform: translate(calc(var(--from) * 140%), -60%) scale(0.2);
    }
  }

  .drill-wreck {
    color: var(--colour);
  }

  .drill-beam {
    position: absolute;
    inset: calc(var(--top) + var(--size) * 0.8) calc(50% - var(--size) * 0.04) calc(var(--size) * 0.3);
    background: linear-gradient(90deg, var(--gold) 28%, #fff 0 72%, var(--gold) 0);
    box-shadow: 0 0 1em var(--gold);
    opacity: 0;
    animation: beam 0.22s ease-in;
  }

  .drill .gun {
    position: absolute;
    bottom: 0;
    left: calc(50% - var(--size) * 0.28);
    width: calc(var(--size) * 0.56);
    transform-origin: bottom;
  }

  .drill-word {
    position: absolute;
    top: 45cqh;
    left: 50%;
    padding: 0.1em 0.2em;
    border-radius: 0.2em;
    background: #fff;
    box-shadow:
      0 0.08em var(--key-rim),
      0 0 0.5em color-mix(in srgb, var(--glow) 60%, transparent);
    color: var(--ink);
    font: min(15cqw, 19cqh) / 1.2 var(--mono);
    white-space: nowrap;
    translate: -50%;
  }

  .drill-word [part='prompt'] {
    display: flex;
  }

  .drill-word [part='prompt'] span {
    padding: 0 0.06em;
    border-radius: 0.12em;
  }

  .drill-word .fired {
    color: var(--typed);
  }

  .drill-word .due {
    background: var(--gold);
    box-shadow: 0 0.07em var(--ink);
  }

  .drill-word.dodging :is(.due, .drill-space) {
    background: var(--pale-red);
  }

  .drill-space,
  .drill-next {
    position: absolute;
    top: 50%;
    translate: 0 -50%;
  }

  .drill-space {
    right: calc(100% + 0.4em);
    padding: 0.5em 0.6em;
    border-radius: 0.3em;
    background: var(--gold);
    box-shadow: 0 0.15em var(--dark-gold);
    font-size: 0.4em;
  }

  .drill-next {
    left: calc(100% + 0.8em);
    color: var(--lilac);
    font-size: 0.5em;
  }

  /* With no room beside the word, the space bar goes under it. */
  @container field (max-aspect-ratio: 2) {
    .drill-space {
      inset: calc(100% + 0.5em) 50% auto auto;
      padding: 0.1em 1.2em;
      translate: 50%;
    }

    .drill-next {
      display: none;
    }
  }

  .drill-base {
    padding: 0 max(0.6em, 50cqw - 15em);
  }

  .drill-advice {
    font-size: 0.9em;
    opacity: var(--prompted);
  }

  .drill-advice::first-letter {
    text-transform: uppercase;
  }

  .drill-bonus {
    color: var(--lilac);
    font-family: var(--mono);
  }

  .drill-bonus.earned {
    color: var(--gold);
    scale: 1.3;
    animation: stamp 0.4s ease-out;
  }

  .still :is(.drill-raider, .drill-bonus.earned) {
    animation-name: appear;
  }

  .still .drill-beam {
    animation: none;
  }
  @container ${largeText} {
    .drill-bonus,
    .drill-advice {
      font-size: medium;
    }
    @container board (orientation: portrait) {
      /* Two lines are kept for it, so that the word does not jump. */
      .drill-advice {
        order: 1;
        width: 100%;
        height: 2lh;
        line-height: 1.1;
        text-align: center;
        white-space: normal;
      }
    }
    .drill-base {
      padding-inline: 0.6em;
    }
  }
`;

export const lessonStyles = [drillStyles, handStyles, courseStyles];
