import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const sprintStyles = css`
  .sprint-timer {
    display: flex;
    grid-area: bunting;
    gap: 0.4em;
    align-items: center;
    justify-self: center;
    width: min(90%, 20em);
    margin-bottom: 0.7em;
    padding: 0.15em 0.5em;
    border-radius: 2em;
    background: #fff;
    color: var(--navy);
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
    background: var(--lilac);
  }
  .sprint-track i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--time-left);
    translate: calc((var(--share) - 1) * 100%);
    transition: translate 0.3s;
  }
  .sprint-timer.closing {
    background: var(--sunny);
  }
  @container board (aspect-ratio > 1.4) {
    .sprint-timer {
      align-self: center;
      margin: 0;
    }
  }
  .still .sprint-track i {
    transition: none;
  }
  @container ${largeText} {
    .sprint-timer {
      padding-block: 0;
      font-size: medium;
    }
  }
`;
