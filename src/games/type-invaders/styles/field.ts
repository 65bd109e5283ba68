import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const fieldStyles = css`
  .cabinet {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'field field' minmax(0, 1fr) 'left right' auto / 1fr 1fr;
    padding: 0 0.3em 0.3em;
    color: #fff;
  }

  .field {
    grid-area: field;
    display: flex;
    flex-direction: column;
    align-items: center;
    container: field / size;
  }

  .fleet {
    display: grid;
    grid-template-columns: repeat(20, 1fr);
    gap: 0.2em 0.12em;
    width: min(92cqw, 120cqh);
    padding-block: 0.3em;
    animation: march 4s steps(4) infinite alternate;
  }

  /* Forty tiny walkers would cost more to paint than they add, and crisp edges would mangle them. */
  .fleet .sprite g {
    animation: none;
    shape-rendering: auto;
  }

  .fleet > span {
    transition: opacity 0.25s;
  }

  .fleet .gone {
    opacity: 0;
  }

  @container field (max-aspect-ratio: 4 / 5) {
    .fleet {
      grid-template-columns: repeat(10, 1fr);
      gap: 0.3em 0.6em;
      width: 78cqw;
    }
  }

  @keyframes march {
    from {
      transform: translateX(-2cqw);
    }
    to {
      transform: translateX(2cqw);
    }
  }

  .sky {
    position: relative;
    flex: 1;
    width: min(94cqw, 100cqh);
    container: sky / size;
  }

  /* A column of sky that one invader comes down. */
  .lane {
    --size: min(37cqw, 37cqh);
    --gun: calc(var(--size) * 0.5);
    --drop: calc(100cqh - var(--size) * 1.6 - var(--gun) * 0.75);
    --blast: calc(var(--size) * 1.1);
    position: absolute;
    inset: 0 auto 0 0;
    width: var(--size);
    transform: translateX(calc(var(--lane) * (100cqw - 100%)));
  }

  .flight {
    position: relative;
    transform: translateY(calc(var(--depth, 0) * var(--drop)));
  }

  .diving {
    animation: dive var(--limit) linear forwards;
  }

  @keyframes dive {
    to {
      transform: translateY(var(--drop));
    }
  }

  /* Stands in for the dive when nothing may move. */
  .fuse {
    display: none;
    height: 0.4em;
    margin-top: 0.3em;
    background: var(--colour);
    animation: burn var(--limit) steps(4) forwards;
  }

  @keyframes burn {
    to {
      transform: scaleX(0);
    }
  }

  /* The cannon waits for its laser to fade before it rolls on. */
  .turret {
    display: grid;
    place-items: end center;
    transition: transform 0.18s 0.1s ease-out;
  }

  .turret .gun {
    width: var(--gun);
    transform-origin: bottom;
  }

  .base {
    display: flex;
    justify-content: space-between;
    align-items: center;
    box-sizing: border-box;
    width: 100%;
    height: 2.4em;
    padding: 0 max(0.6em, 50cqw - 50cqh);
    border-top: 0.2em solid var(--green);
    background: color-mix(in srgb, var(--ink) 85%, transparent);
    font-size: clamp(0.9em, 4cqmin, 1.5em);
    white-space: nowrap;
  }

  .progress {
    color: var(--lilac);
    font-family: var(--mono);
  }

  .warning {
    padding: 0.15em 0.5em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--ink);
  }

  .slip {
    color: var(--pale-red);
    animation: appear 0.2s;
  }

  .still .fuse {
    display: block;
  }

  .still .fleet,
  .still .diving {
    animation: none;
  }

  .still .flight {
    transform: none;
  }

  .still .turret {
    transition: none;
  }
  @container ${largeText} {
    .base {
      flex-wrap: wrap;
      height: auto;
      min-height: 2.4em;
    }
    .base :is(.progress, .warning, .slip) {
      font-size: medium;
      white-space: normal;
    }
  }
`;
