import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** The two sides of a card. Everything on them is sized from the card itself. */
export const cardStyles = css`
  .card,
  .sample {
    position: relative;
    container: card / size;
  }

  .card {
    padding: 0;
    border: 0;
    border-radius: 0.7em;
    background: none;
    font: inherit;
    cursor: pointer;
  }

  .card-back,
  .card-face {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 13cqmin;
    backface-visibility: hidden;
    box-shadow:
      0 3cqmin 0 var(--edge),
      0 6cqmin 7cqmin var(--card-shadow);
  }

  .card-back::before,
  .card-face::before {
    content: '';
    position: absolute;
    inset: 5cqmin;
    border: max(1px, 1.8cqmin) solid var(--trim);
    border-radius: 9cqmin;
  }

  .card-back {
    --edge: var(--oxblood);
    --trim: var(--gold);
    background: var(--card-back);
  }

  /* Overlapping rings: the "linked coins" pattern of window lattices. */
  .card-back::before {
    --ring: transparent 66%, var(--lattice) 68% 73%, transparent 75%;
    background:
      radial-gradient(var(--ring)) center / 18cqmin 18cqmin,
      radial-gradient(circle closest-side, transparent 88%, var(--lattice) 92% 100%, transparent 104%)
        center / 18cqmin 18cqmin;
  }

  .card-back svg {
    position: relative;
    width: 60cqmin;
    height: 60cqmin;
  }

  .card-face {
    --edge: var(--paper-edge);
    --trim: var(--paper-trim);
    --pinyin: max(13px, 17cqmin);
    --meaning: max(11px, 13cqmin);
    flex-direction: column;
  }

  .card-face,
  .scroll,
  .reply {
    background: var(--rice-paper);
    color: var(--ink);
  }

  .matched .card-face {
    --edge: hsl(var(--hue) 45% 45%);
    --trim: #fffa;
    background: linear-gradient(hsl(var(--hue) 95% 87%), hsl(var(--hue) 85% 73%));
    color: hsl(var(--hue) 65% 14%);
  }

  .character {
    font:
      min(66cqmin, 84cqw / var(--letters, 1)) / 1.08 'Arcade Hanzi',
      sans-serif;
  }

  .card-face:has(.gloss > *) .character {
    font-size: min(56cqw, 43cqh, 84cqw / var(--letters));
  }
  .card-face:has(.meaning) .character {
    --room: calc(82cqh - var(--pinyin) * 1.1 - var(--meaning) * var(--lines));
    font-size: min(56cqw, 43cqh, 84cqw / var(--letters), var(--room));
  }
  .card-face .picture {
    width: 54cqmin;
  }
  .emblem {
    font-size: 32cqmin;
    line-height: 0;
  }
  .card-face:not(:has(.character, .picture, .emblem)) .meaning {
    font-size: max(12px, min(21cqmin, 145cqw / var(--longest)));
  }
  .card-face .pinyin {
    --snug: calc(150cqw / var(--spelling));
  }
  .emblem + .gloss .pinyin {
    font-size: max(12px, min(21cqmin, var(--snug)));
  }

  .gloss {
    display: grid;
    max-width: 88cqw;
    max-height: 80cqh;
    overflow: clip;
    overflow-wrap: anywhere;
    font-family: 'Arcade Letters', 'Arcade Tones', sans-serif;
    text-align: center;
  }

  .pinyin {
    color: var(--pinyin-ink, var(--crimson));
    font-family: 'Arcade Letters', 'Arcade Tones', sans-serif;
    font-size: max(9px, min(var(--pinyin), var(--snug)));
    line-height: 1.15;
  }
  .faint {
    --pinyin-ink: var(--faded-ink);
    scale: 0.88;
  }
  .matched {
    --pinyin-ink: currentcolor;
  }

  .emblem,
  .nudge {
    color: var(--crimson);
  }

  .meaning {
    /* Room for the tail of a g. */
    padding-bottom: 0.2em;
    font-size: var(--meaning);
    line-height: 1;
  }

  .seal {
    position: absolute;
    top: -4cqmin;
    right: -4cqmin;
    display: grid;
    place-items: center;
    width: 24cqmin;
    height: 24cqmin;
    border-radius: 50%;
    background: hsl(var(--hue) 60% 30%);
    box-shadow: 0 0 0 2cqmin var(--rice-paper);
  }

  /* A tick. */
  .seal::after {
    content: '';
    width: 32%;
    height: 54%;
    margin-top: -12%;
    border: solid #fff;
    border-width: 0 2.2cqmin 2.2cqmin 0;
    rotate: 45deg;
  }

  @container card (min-aspect-ratio: 5 / 4) {
    .card-face:has(.gloss > *) {
      flex-direction: row;
      gap: 2cqw;
    }

    .card-face:has(.gloss > *) .character {
      font-size: calc(36cqw / var(--letters));
    }

    .card-face > * + .gloss {
      max-width: 56cqw;
    }

    .pinyin {
      font-size: max(13px, 13cqw);
    }

    .meaning {
      font-size: max(11px, 10cqw);
    }

    /* A word needs the whole width, and leaves its meaning to the scroll. */
    .card-face.wordy:has(.character) {
      flex-direction: column;
      gap: 0;
    }
    .card-face.wordy:has(.gloss > *) .character {
      font-size: min(44cqh, 84cqw / var(--letters));
    }
    .wordy > .character + .gloss {
      max-width: 88cqw;
    }
    .wordy > .character + .gloss .meaning {
      display: none;
    }
  }

  /* Too small for all three. The scroll gives the meaning. */
  @container card (min-aspect-ratio: 5 / 4) and (width < 96px) {
    .character + .gloss .meaning {
      display: none;
    }
    .card-face:has(.picture):has(.gloss > *) {
      flex-direction: column;
      gap: 0;
    }
    .card-face > .picture {
      width: calc(74cqmin - var(--lines) * 20cqmin);
    }
    .card-face > .picture + .gloss {
      max-width: 88cqw;
    }
  }
  @container ${largeText} {
    @container card (height > 100px) {
      .card-face {
        --pinyin: 24cqmin;
        --meaning: max(11px, 17cqmin);
      }
      .card-face .meaning {
        font-size: max(11px, min(var(--meaning), 145cqw / var(--longest)));
      }
      .emblem + .gloss .pinyin {
        font-size: min(var(--pinyin), var(--snug));
      }
    }
  }
`;
