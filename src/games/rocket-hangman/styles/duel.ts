import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const duelStyles = css`
  .orders {
    position: relative;
    display: grid;
    gap: 0.55em;
    place-self: center;
    width: min(94%, 24em);
    padding: 0.8em 1em 1em;
    border-radius: 1.4em;
    background: var(--surface);
    box-shadow: 0 0.4em color-mix(in srgb, var(--ink) 40%, transparent);
    color: var(--text);
    text-align: center;
  }
  /* At the top, where a phone's keyboard does not cover it. */
  @container board (orientation: portrait) {
    .mission.briefing {
      grid-template-rows: auto minmax(0, 1fr);
    }
    .briefing .stage {
      order: 1;
    }
    .orders {
      margin-block: 0.3em 0.8em;
    }
  }
  .orders :is(label, h2) {
    margin: 0;
    font-size: 1.35em;
    font-weight: inherit;
  }
  .orders input {
    flex: 1;
    width: 0;
    min-height: 48px;
    padding: 0 0.5em;
    border: 2px solid var(--accent);
    border-radius: 0.5em;
    background: #fff;
    color: var(--ink);
    font: 1.4em var(--letters-font);
    -webkit-user-select: text;
    user-select: text;
  }
  .orders p {
    margin: 0;
    font-size: 0.9em;
  }
  .orders .refusal {
    padding: 0.2em 0.8em;
    border-radius: 0.5em;
    background: var(--blush);
    color: var(--crimson);
  }
  .orders > svg {
    justify-self: center;
    height: 5.5em;
  }
  @container ${largeText} {
    .orders :is(label, h2, p) {
      font-size: medium;
    }
  }
`;
