import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** What topics add: longer questions, stacked fractions and pictures. */
export const skillStyles = css`
  .banner {
    max-width: 96cqw;
  }
  .banner .wordy {
    display: block;
    font-size: 0.62em;
    white-space: pre-line;
    text-wrap: balance;
  }
  /* The parts stay inline, so that the text reads "3/4" on one line. */
  .fraction {
    --bar: calc(var(--figures) * 0.66em + 0.3em);
    display: inline-block;
    padding-block: 0.55em;
    font-size: 0.72em;
    line-height: 1;
    white-space: nowrap;
    vertical-align: 0.1em;
  }
  .fraction > span {
    position: relative;
    top: 0.6em;
    display: inline-block;
    width: var(--bar);
    text-align: center;
  }
  .fraction > span:first-child {
    top: -0.52em;
    margin-right: calc(-1 * var(--bar));
    border-bottom: 0.1em solid;
  }
  .fraction i {
    font-size: 0;
  }
  .fraction b {
    min-width: 0;
  }
  .number .fraction {
    font-size: calc(0.52em + var(--digits) * 0.07em);
  }
  .number .fraction > span:first-child {
    box-shadow: 0 0.07em var(--ink);
  }
  .shown {
    --picture: min(38cqw, 23cqh);
    grid-area: sky;
    place-self: start center;
    box-sizing: border-box;
    height: var(--picture);
    aspect-ratio: 7 / 3;
    margin-top: 1.5cqh;
    padding: 1.2cqmin;
    border-radius: 1.2em;
    background: #fff;
    box-shadow: 0 0.25em 0 var(--cloud-edge);
    color: var(--navy);
    forced-color-adjust: none;
  }
  .shown.square {
    --picture: 28cqh;
    aspect-ratio: 1;
  }
  .shown + .sky {
    margin-top: calc(min(38cqw, 23cqh) + 2cqh);
  }
  .square + .sky {
    margin-top: 30cqh;
  }
  @container board (aspect-ratio > 1.4) {
    .banner {
      max-width: 54cqw;
    }
    .shown,
    .shown.square {
      --picture: 17cqw;
      place-self: start;
      margin: 8cqh 0 0 2cqw;
    }
    .shown.square {
      --picture: min(30cqw, 56cqh);
      margin: 0 0 0 8cqw;
    }
    .shown + .sky {
      margin: 0 0 0 42cqw;
    }
  }

  .of-skill > .wordy {
    font-size: max(15px, min(6.4cqw, 8cqh));
    white-space: normal;
  }
  .of-skill :is(.mistake, .strategy) {
    font-size: max(14px, min(5cqw, 6cqh));
  }
  .of-skill :is(.mistake, .strategy) .operator {
    color: inherit;
    font: inherit;
    vertical-align: baseline;
  }
  .of-skill :is(.mistake, .strategy) .fraction {
    font-size: 0.85em;
  }
  .explaining-card:has(.of-skill) {
    height: min(100cqh - 1em, 135cqw, 34em);
  }
  .missed-facts:has(.of-skill) {
    --explanation-height: 15em;
  }
  .fact-picture .part {
    fill: color-mix(in srgb, var(--tone, #fff) 45%, #fff);
    stroke: var(--shade, var(--navy));
    stroke-width: 1.5;
  }
  .fact-picture .solid {
    fill: var(--tone);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .fact-picture .small {
    font-size: 11px;
  }
  @container ${largeText} {
    .banner .wordy {
      font-size: medium;
    }
    .banner .fraction {
      font-size: 1em;
    }
    .fact-picture .small {
      font-size: 14px;
    }
  }
`;
