import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const eyesUpStyles = css`
  .frame:has(.ears) .scene {
    background: var(--blackout);
  }
  .frame:has(.ears) .scene > * {
    display: none;
  }
  .frame:has(.ears) .toolbar {
    --surface: var(--ink);
    --text: var(--lilac);
    color: var(--text);
  }
  .ears,
  .corners {
    position: absolute;
    inset: 0;
    display: grid;
  }
  .ears {
    place-items: center;
    color: var(--mist);
  }
  .corners {
    grid-template: 50% 50% / 50% 50%;
  }
  .corner {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    border: 3px solid var(--blackout);
    border-radius: 7cqmin;
    background: radial-gradient(
        closest-side,
        color-mix(in srgb, var(--deep) 70%, var(--blackout)),
        transparent
      )
      color-mix(in srgb, var(--deep) 30%, var(--blackout));
    box-shadow:
      inset 0 0 0 0.15em var(--deep),
      inset 0 0 1.5em var(--deep);
    color: color-mix(in srgb, var(--bright) 60%, var(--haze));
    font-size: 1.2em;
    text-transform: capitalize;
    touch-action: none;
  }
  .corner.lit {
    background: color-mix(in srgb, var(--deep) 80%, var(--blackout));
    color: #fff;
  }
  .corner:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -8px;
    box-shadow: none;
  }
  .corner > .icon {
    width: 28cqmin;
    height: 28cqmin;
    fill: var(--edge);
    stroke-width: 1.1;
  }
  .recap .voice {
    aspect-ratio: 1;
    padding: 0.4em;
    border-radius: 28%;
    background: var(--deep);
    color: #fff;
  }

  .voice .icon {
    width: 100%;
    height: 100%;
    stroke-width: 1.8;
  }
  .pointer {
    position: absolute;
    top: 50%;
    left: calc(50% + 12cqmin);
    font-size: 9cqmin;
    rotate: -30deg;
  }
  .ears .call {
    position: relative;
    pointer-events: none;
  }
  @container ${largeText} {
    .corner {
      font-size: medium;
    }
  }
`;
