import { css } from 'lit';

export const eyesUpStyles = css`
  .frame:has(.ears) .scene {
    background: #07041a;
  }
  .frame:has(.ears) .scene > * {
    display: none;
  }
  .frame:has(.ears) .toolbar {
    --surface: #241a52;
    --text: #cfc4ff;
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
    color: #ddd4ff;
  }
  .corners {
    grid-template: 50% 50% / 50% 50%;
  }
  .corner {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    border: 3px solid #07041a;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--deep) 38%, #07041a);
    color: color-mix(in srgb, var(--bright) 60%, #b9b3d6);
    font-size: 1.2em;
    text-transform: capitalize;
    touch-action: none;
  }
  .corner.lit {
    background: color-mix(in srgb, var(--deep) 80%, #07041a);
    color: #fff;
  }
  .corner:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -8px;
    box-shadow: none;
  }
  .corner > .icon {
    width: 22cqmin;
    height: 22cqmin;
    stroke-width: 1.5;
  }
  .pointer {
    position: absolute;
    top: 50%;
    left: calc(50% + 9cqmin);
    font-size: 9cqmin;
    rotate: -30deg;
  }
  .ears .call {
    position: relative;
    pointer-events: none;
  }
`;
