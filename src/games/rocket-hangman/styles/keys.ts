import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const keyStyles = css`
  .keys,
  .key-row {
    --gap: max(3px, 0.6cqw);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--gap) + 0.2em) var(--gap);
  }
  .qwerty {
    --keys-across: 10;
  }
  .key-row {
    width: 100%;
  }
  /* A long alphabet needs a fourth row. */
  @container board (orientation: landscape) {
    .key-row:has(> :nth-child(28)) {
      --key-height: min(12cqh, 5cqw);
    }
  }
  .key {
    position: relative;
    width: calc(100% / var(--keys-across) - var(--gap));
    height: var(--key-height);
    padding: 0 0 0.08em;
    border: 0;
    border-radius: 0.38em;
    background: var(--key);
    box-shadow: 0 0.12em var(--key-rim);
    color: var(--ink);
    font: calc(var(--key-height) * 0.62) / 1 var(--letters-font);
    cursor: pointer;
    transition: transform 0.1s;
  }
  .key:focus-visible {
    outline: 3px solid var(--gold);
    outline-offset: 1px;
  }
  .key[aria-disabled='true'] {
    cursor: default;
  }
  @media (hover: hover) {
    .key[aria-disabled='false']:hover {
      background: var(--pale-gold);
    }
  }
  .key:is(.hit, .miss) {
    box-shadow: none;
    transform: translateY(0.12em);
  }
  .key.hit {
    background: var(--mint);
    animation: key-hit 0.35s ease-out;
  }
  .key.miss {
    background: var(--ink);
    color: var(--dim-lilac);
    animation: key-miss 0.35s;
  }
  .key:is(.hit, .miss)::after {
    content: '';
    position: absolute;
  }
  .key.hit::after {
    inset: 0.12em 0.18em auto auto;
    width: 0.12em;
    height: 0.24em;
    border: solid;
    border-width: 0 0.07em 0.07em 0;
    rotate: 45deg;
  }
  .key.miss::after {
    inset: 48% 10% auto;
    border-top: 0.1em solid var(--coral);
    border-radius: 1em;
    rotate: -45deg;
  }
  .still .key {
    animation: none;
    transition: none;
  }
  @keyframes key-hit {
    40% {
      transform: scale(1.22);
    }
  }
  @keyframes key-miss {
    20%,
    70% {
      translate: -0.12em;
    }
    45% {
      translate: 0.12em;
    }
  }
  @container ${largeText} {
    .key {
      font-size: calc(var(--key-height) * 0.74);
    }
  }
`;
