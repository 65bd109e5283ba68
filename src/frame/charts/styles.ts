import { css } from 'lit';
import { palette } from './palette.js';

export const chartStyles = css`
  ${palette}
  h3 {
    font-size: 1em;
  }
  .cell,
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
    border: 1px solid transparent;
    border-radius: 22%;
    background: var(--shade);
    color: var(--ink, var(--text));
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  .new {
    --shade: color-mix(in srgb, var(--accent) 8%, #fff);
    --ink: var(--unmet-ink);
  }
  .learning {
    --shade: color-mix(in srgb, var(--accent) 30%, #fff);
  }
  .known {
    --shade: var(--accent);
    --ink: #fff;
  }
  .due {
    --shade: color-mix(in srgb, var(--accent) 55%, var(--due-shade));
    --ink: #fff;
  }
  .missed {
    --shade: var(--missed);
    --ink: var(--missed-ink);
  }
  .cell {
    aspect-ratio: 1;
  }
  .cell .icon {
    position: absolute;
    width: 75%;
    height: 75%;
    stroke-width: 3.4;
  }
  .tile .icon {
    position: absolute;
    top: -3px;
    right: -2px;
    z-index: 1;
    width: max(12px, 0.75em);
    height: max(12px, 0.75em);
    padding: 1px;
    border-radius: 50%;
    background: #fff;
    color: var(--text);
    stroke-width: 4;
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.9em;
    font-size: 0.85em;
  }
  .tally li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .tally .cell {
    width: 1.4em;
  }
  .bars {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 4px;
    border-bottom: 2px solid var(--accent);
  }
  .bars span {
    flex: 0 1 4em;
    min-width: 0;
    font-size: 0.75em;
    text-align: center;
  }
  .bars span::after {
    content: '';
    forced-color-adjust: none;
    display: block;
    height: calc(var(--share) * 7.5em);
    border-radius: 0.6em 0.6em 0 0;
    background: color-mix(in srgb, var(--accent) 55%, #fff);
  }
  .bars span:last-child::after {
    background: var(--accent);
  }
  .dates {
    display: flex;
    justify-content: space-between;
    font-size: 0.75em;
  }
  summary {
    padding-block: max(15px, 0.6em);
    color: var(--accent);
    font-size: 0.9em;
    cursor: pointer;
  }
  details {
    margin-block: -0.6em;
  }
  dl {
    margin: 0 0 0.8em;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  dd {
    margin: 0 0 0.4em;
    font-family: 'Arcade Letters', 'Arcade Tones', 'Arcade Hanzi', sans-serif;
  }
`;
