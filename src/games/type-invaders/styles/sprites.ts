import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const spriteStyles = css`
  .sprite {
    display: block;
    width: 100%;
  }

  .sprite g:not(:only-child) {
    animation: flick 0.9s step-end infinite;
  }

  .sprite g:nth-child(2) {
    opacity: 0;
    animation-delay: -0.45s;
  }

  .still .sprite g {
    animation: none;
  }

  @keyframes flick {
    0% {
      opacity: 1;
    }
    50%,
    100% {
      opacity: 0;
    }
  }

  .invader {
    display: block;
    width: 100%;
    color: var(--colour);
  }

  /* An invader with its key. Everything in it is measured from --size, its width. */
  .carrier {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--size);
  }

  .cargo {
    z-index: 1;
    width: 1.3em;
    margin-top: -0.08em;
    border-radius: 0.16em;
    background: #fff;
    box-shadow:
      0 0.1em var(--key-rim),
      0 0 0.5em color-mix(in srgb, var(--glow) 60%, transparent);
    color: var(--ink);
    font: calc(var(--size) * 0.54) / 1.3 var(--mono);
    text-align: center;
  }

  .kind {
    margin-top: 0.6em;
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: color-mix(in srgb, var(--ink) 80%, transparent);
    color: #fff;
    font-size: max(0.75em, var(--size) * 0.12);
    line-height: 1.25;
    white-space: nowrap;
  }

  .gun {
    display: block;
    color: var(--pale-lilac);
  }

  .squadron {
    display: flex;
    gap: 0.3em;
  }

  .ship {
    position: relative;
    width: 1.6em;
    color: var(--green);
    --blast: 4.5em;
  }

  .ship.lost {
    color: var(--red);
  }

  .ship.lost .sprite {
    opacity: 0.45;
    scale: 0.7;
    rotate: 180deg;
  }

  kbd {
    display: inline-block;
    min-width: 1.4em;
    border-radius: 0.25em;
    background: #fff;
    box-shadow: 0 0.12em 0 0.06em var(--key-rim);
    color: var(--ink);
    font: 1.15em / 1.3 var(--mono);
    text-align: center;
  }
  @container ${largeText} {
    .cargo {
      font-size: calc(var(--size) * 0.7);
    }
    .kind {
      margin-top: 0.3em;
      font-size: medium;
    }
  }
`;
