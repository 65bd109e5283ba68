import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** The Show me button, and the card that it opens. */
export const lessonStyles = css`
  .show-me,
  .got-it {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-height: max(48px, 2.9em);
    border: 0.15em solid #fff;
    border-radius: 1.1em;
    white-space: nowrap;
  }
  .show-me {
    position: absolute;
    z-index: 2;
    right: 2cqw;
    bottom: max(1cqh, 5.5cqh - 1.6em);
    padding: 0 0.6em 0 0.4em;
    background: var(--sunny);
    box-shadow: 0 0.2em 0 var(--sunny-edge);
    color: var(--navy);
    animation: appear 0.45s cubic-bezier(0.3, 2, 0.6, 1);
  }
  .explaining {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    place-items: center;
    cursor: pointer;
    animation: fade-up 0.25s calc(var(--wait) * 1ms) backwards;
  }
  .explaining-card {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6em;
    width: min(100cqw - 1em, 40em);
    height: min(100cqh - 1em, 108cqw, 32em);
    padding: 0.7em;
    border-radius: var(--radius);
    background: #fff;
    box-shadow: 0 0.3em 1.5em var(--card-shadow);
    color: var(--navy);
  }
  .fair[inert]:not(:has(.revealed)) .banner {
    visibility: hidden;
  }

  .explaining-box {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .got-it {
    place-self: center;
    padding: 0 1.2em;
    background: var(--accent);
    color: #fff;
    font-size: 1.15em;
  }
  @container board (aspect-ratio <= 1.4) and (width < 30em) {
    .hearts:has(+ .show-me) {
      margin-right: 17cqw;
      scale: 0.64;
    }
  }
  @container board (aspect-ratio > 1.4) {
    .show-me {
      bottom: 0.4em;
    }
  }
  @container board (aspect-ratio > 1.4) and (height < 24em) {
    .explaining-card {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .got-it {
      flex-direction: column;
      padding: 0.6em;
    }
  }
  .still .show-me {
    animation-name: fade-up;
  }
  @container ${largeText} {
    .board .explaining .explaining-card {
      width: calc(100cqw - 1em);
      height: calc(100cqh - 1em);
    }
    .explaining-box {
      display: block;
      overflow: hidden auto;
    }
    .explaining .example {
      display: block;
    }
    .explaining .explanation {
      container-type: inline-size;
      height: auto;
    }
    .explaining .explanation > :is(.wordy, .mistake, .strategy) {
      font-size: medium;
      white-space: normal;
      overflow-wrap: anywhere;
    }
    .explaining .drawing {
      flex: none;
      height: min(45cqw, 50cqh);
    }
    .show-me,
    .got-it {
      min-height: 1.7em;
      font-size: medium;
    }
    .fair:has(.show-me) .hedgehog {
      visibility: hidden;
    }
    .show-me {
      bottom: 1cqh;
      padding-inline: 0.2em;
    }
    .show-me svg {
      display: none;
    }
    .hearts:has(+ .show-me) {
      justify-self: start;
      margin: 0 0 0 2cqw;
      transform-origin: left;
    }
    .explaining .drawing.square {
      height: min(85cqw, 70cqh);
    }
  }
`;
