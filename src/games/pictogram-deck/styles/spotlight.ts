import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** The hanging scroll on which a card is taught. */
export const spotlightStyles = css`
  .scroll {
    display: grid;
    place-items: center;
    container: scroll / size;
    border-inline: 0.45em solid var(--roller);
    border-radius: 0.5em;
    box-shadow:
      0 0.15em 0 var(--paper-edge),
      0 0.3em 0.6em var(--soft-shadow);
  }
  .scroll p {
    margin: 0;
  }
  .nudge {
    font:
      min(40cqh, 12cqw) 'Arcade Puff',
      sans-serif;
  }
  .spotlight {
    --tile: min(82cqh, 23cqw);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 calc(var(--tile) * 0.2);
    max-width: 100cqw;
    max-height: 100cqh;
    overflow: clip;
    animation: fade-in 0.25s;
  }
  .spotlight.wordy:has(.picture) {
    --tile: min(82cqh, 18cqw);
  }
  .spotlight > .picture,
  .origin {
    width: calc(var(--tile) * 0.85);
  }
  .origin {
    display: none;
  }
  .glyph {
    position: relative;
  }
  .spotlight .character {
    display: block;
    font-size: calc(var(--tile) * min(0.95, 1.8 / var(--letters)));
  }
  .spotlight .gloss {
    --line: 44cqw;
    max-width: var(--line);
    max-height: 100cqh;
  }
  .spotlight .pinyin {
    font-size: max(15px, min(var(--tile) * 0.38, var(--line) * 1.6 / var(--spelling)));
  }
  .spotlight .meaning {
    line-height: 1.1;
    font-size: max(13px, var(--tile) * 0.28);
  }
  .spotlight small {
    font-size: 12px;
  }
  .sketch {
    display: block;
    fill: none;
    stroke: var(--crimson);
    stroke-width: 6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .turning {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    animation: give-way 0.3s 1.55s backwards;
  }
  .drawn .character {
    animation: fade-in 0.3s 1.5s backwards;
  }

  /* With no movement, the drawing stands beside its character. */
  .still .turning,
  .still .spotlight:has(.origin) > .picture {
    display: none;
  }
  .still .origin {
    display: block;
  }

  @container scroll (max-aspect-ratio: 2) {
    .spotlight {
      --tile: min(48cqh, 44cqw);
    }
    .spotlight.wordy:has(.picture) {
      --tile: min(48cqh, 31cqw);
    }
    .spotlight .gloss {
      --line: 92cqw;
      width: 100%;
    }
  }
  @keyframes give-way {
    from {
      opacity: 1;
    }
  }
  @container ${largeText} {
    .spotlight :is(.meaning, .pinyin) {
      font-size: medium;
    }
    .spotlight .gloss {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: center;
      column-gap: 0.6em;
    }
    @container scroll (aspect-ratio > 2) {
      .scroll .spotlight > :is(.picture, .origin) {
        display: none;
      }
      .spotlight .gloss {
        --line: 60cqw;
      }
    }
  }
`;
