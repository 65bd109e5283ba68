import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const keyboardStyles = css`
  .keyboard {
    display: contents;
  }

  .hand {
    --key-height: clamp(2.4em, 7.4cqh, 4em);
    display: grid;
    grid-auto-rows: var(--key-height);
    padding: 0.25em 0;
    background: var(--keyboard);
    /* Two overlapping thumbs would be taken for a pinch, and the next taps lost. */
    touch-action: none;
  }

  .hand.left {
    grid-area: left;
    border-bottom-left-radius: 0.8em;
  }

  .hand.right {
    grid-area: right;
    border-bottom-right-radius: 0.8em;
  }

  .key-row {
    display: flex;
  }

  /* The gaps are each key's own clear border, so no touch falls between two keys. */
  .key {
    position: relative;
    flex: 0 0 20%;
    min-width: 0;
    padding: 0;
    border: solid transparent;
    border-width: 0.11em 0.07em;
    border-radius: 0.4em;
    background: var(--paper) padding-box;
    box-shadow: inset 0 -0.16em var(--key-rim);
    color: var(--ink);
    font: calc(var(--key-height) * 0.44) / 1 var(--mono);
    cursor: pointer;
  }

  .key[data-shifted] {
    padding-top: 0.5em;
  }

  .key[data-shifted]::after {
    content: attr(data-shifted);
    position: absolute;
    top: 0.1em;
    right: 0.15em;
    color: var(--key-shifted);
    font-size: 0.68em;
  }

  .key.spare {
    background-color: var(--unlit);
    box-shadow: inset 0 -0.16em var(--unlit-rim);
    color: var(--lilac);
  }

  .key.shift {
    flex-grow: 1;
    display: grid;
    place-items: center;
    background-color: var(--violet);
    box-shadow: inset 0 -0.16em #0004;
    color: #fff;
  }

  .key.needed {
    background-color: var(--gold);
    color: var(--ink);
  }

  .key.needed .icon {
    scale: 1.2;
  }

  .key[aria-pressed='true'] {
    background-color: var(--green);
    box-shadow: none;
    color: var(--ink);
  }

  .key[aria-pressed='true'] .icon {
    fill: currentColor;
  }

  .key:active {
    background-color: var(--cyan);
    box-shadow: none;
    color: var(--ink);
  }

  @container board (min-aspect-ratio: 5 / 4) {
    .cabinet.touch {
      grid-template: 'left field right' minmax(0, 1fr) / 1fr 1.2fr 1fr;
    }

    .hand {
      --key-height: min(18.5cqh, 7.5cqw);
      align-self: end;
      padding: 0.25em;
      border-radius: 0.8em 0.8em 0 0;
    }
  }
  @container ${largeText} {
    .key {
      font-size: medium;
    }
    .key[data-shifted]::after {
      font-size: 0.55em;
    }
  }
`;
