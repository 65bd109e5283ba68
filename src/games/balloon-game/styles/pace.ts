import { css } from 'lit';

export const paceStyles = css`
  .streak {
    position: absolute;
    z-index: 1;
    right: 1.5cqw;
    bottom: 1cqh;
    display: grid;
    place-items: center;
    margin: 0;
    color: #35307a;
    font-size: min(18cqw, 11cqh);
    pointer-events: none;
    animation: appear 0.35s cubic-bezier(0.3, 2, 0.6, 1);
  }
  .streak svg {
    grid-area: 1 / 1;
    width: 1em;
    overflow: visible;
  }
  .streak b {
    z-index: 1;
    grid-area: 1 / 1;
    font:
      0.42em / 1 'Arcade Puff',
      sans-serif;
  }
  .streak small {
    z-index: 1;
    margin-top: -0.8em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: #35307a;
    color: #fff;
    font-size: 0.23em;
    font-weight: 700;
  }
  .streak.stepped {
    transform-origin: 80% 90%;
    animation: unfurl 0.8s ease-out;
  }
  .sprint-timer {
    display: flex;
    grid-area: bunting;
    gap: 0.4em;
    align-items: center;
    justify-self: center;
    box-sizing: border-box;
    width: min(90%, 20em);
    margin-bottom: 0.7em;
    padding: 0.15em 0.5em;
    border-radius: 2em;
    background: #fff;
    color: #35307a;
    font-size: 1.25em;
  }
  .sprint-timer svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
  }
  .sprint-timer b {
    width: 1.3em;
    font:
      1em 'Arcade Puff',
      sans-serif;
    text-align: center;
  }
  .sprint-track {
    flex: 1;
    height: 0.6em;
    overflow: hidden;
    border-radius: 1em;
    background: #e9e7fc;
  }
  .sprint-track i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: #2fb56b;
    translate: calc((var(--share) - 1) * 100%);
    transition: translate 0.3s;
  }
  .sprint-timer.closing {
    background: #ffd84d;
  }
  @container board (aspect-ratio > 1.4) {
    .streak {
      font-size: 20cqh;
    }
    .sprint-timer {
      align-self: center;
      margin: 0;
    }
  }
  .still .streak {
    animation-name: fade-up;
  }
  .still .sprint-track i {
    transition: none;
  }
`;
