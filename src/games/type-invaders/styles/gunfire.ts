import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const gunfireStyles = css`
  .flashes {
    position: absolute;
    inset: 0;
  }

  .mount {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: var(--row);
    transform: translateX(-50%) rotate(calc(var(--aim) * 0.6));
    transform-origin: 50% 70%;
    transition: transform 0.07s;
  }

  .plasma,
  .burst {
    position: absolute;
    top: calc((var(--depth) + 0.3) * var(--row));
    left: calc(var(--across) * 100%);
  }

  /* A shot is drawn where it strikes, and flies there from the cannon. It changes colour with the combo. */
  .plasma {
    width: calc(var(--row) * (0.16 + var(--heat) * 0.02));
    aspect-ratio: 1;
    translate: -50% -50%;
    background: #fff;
    box-shadow:
      0 0 0 0.18em hsl(calc(var(--heat) * 65 - 15) 100% 65%),
      0 0 1em 0.4em hsl(calc(var(--heat) * 65 - 15) 100% 65%);
    opacity: 0;
    animation: plasma 0.24s linear;
  }

  @keyframes plasma {
    from {
      opacity: 1;
      transform: translate(
        calc((0.5 - var(--across)) * 100cqw),
        calc(100cqh - (var(--depth) + 0.9) * var(--row))
      );
    }
    55% {
      opacity: 1;
      transform: translate(0, 0) scale(1);
    }
    to {
      transform: translate(0, 0) scale(2.4);
    }
  }

  .burst {
    --size: calc(var(--row) * 1.3);
    --blast: var(--row);
    color: var(--colour);
  }

  .burst.mothership {
    --size: calc(var(--row) * 2.6);
    --blast: calc(var(--row) * 2.4);
  }

  .burst.landed {
    --blast: calc(var(--row) * 1.3);
    color: var(--red);
  }

  .burst .point {
    inset: -0.5em -3em auto;
    font-family: var(--mono);
  }

  .raid .base {
    gap: 0.5em;
    padding: 0 max(0.5em, 50cqw - 75cqh);
  }

  .raid .ship {
    width: min(1.6em, 7cqw);
  }

  .combo {
    display: flex;
    flex: 0 1 9em;
    align-items: center;
    gap: 0.3em;
    color: var(--gold);
    font-family: var(--mono);
  }

  .combo b {
    font-size: 1.2em;
    animation: stamp 0.3s ease-out;
  }

  .combo i {
    flex: 1;
    height: 0.6em;
    background: var(--unlit);
  }

  .combo i::after {
    content: '';
    display: block;
    height: 100%;
    background: currentColor;
    transform: scaleX(var(--charge));
    transform-origin: left;
  }

  .still :is(.plasma, .combo b) {
    animation: none;
  }

  .still .mount {
    transition: none;
  }
  @container ${largeText} {
    .combo {
      flex-basis: 5.5em;
    }
    .combo b {
      font-size: medium;
    }
  }
`;
