import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

export const sentenceStyles = css`
  .building .scroll {
    grid-template: minmax(0, 1fr) max(30px, 50%) / minmax(0, 1fr);
    padding: 0.2em 0.4em;
  }
  .asking {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-family: 'Arcade Letters', sans-serif;
  }
  .asking p {
    font-size: max(15px, min(14cqh, 7.5cqw));
    line-height: 1.15;
  }
  .word-note {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
    font:
      max(13px, min(13cqh, 5.2cqw)) / 1 'Arcade Letters',
      sans-serif;
  }
  .word-note .picture {
    flex: 0 1 auto;
    width: min(44cqh, 40cqw);
    min-width: 0;
  }
  .word-note:has(.character) .picture {
    flex: none;
    width: min(44cqh, 20cqw);
  }
  .word-note .character {
    font-size: 1.3em;
    white-space: nowrap;
  }
  .word-note .pinyin {
    font-size: 1em;
  }

  .bench {
    display: grid;
    grid-area: work;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: 0.4em;
    container-type: size;
  }
  .line,
  .tray {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    place-content: center;
    gap: 0.3em 0.2em;
    font-size: max(20px, min(9cqw, 9cqh));
  }
  .line {
    padding: 0.1em;
    border-radius: 0.5em;
    background: var(--parchment);
    box-shadow: inset 0 0 0 0.08em var(--paper-edge);
  }
  .line.right {
    background: var(--pale-jade);
    box-shadow: inset 0 0 0 0.08em var(--jade);
  }
  .line.mended {
    background: var(--pale-gold);
  }
  .word,
  .slot {
    min-width: max(48px, 1.8em);
    height: max(48px, 2.05em);
    border-radius: 0.35em;
  }
  .slot {
    border: 2px dashed var(--paper-edge);
  }
  .word {
    display: grid;
    place-content: center;
    padding: 0 0.22em;
    border: 2px solid var(--paper-trim);
    background: var(--rice-paper);
    color: var(--ink);
    text-align: center;
    white-space: nowrap;
  }
  .word:not(:focus-visible) {
    box-shadow: 0 0.12em 0 var(--paper-edge);
  }
  .word:active {
    transform: translateY(0.08em);
  }
  .word.explained {
    border-color: var(--lacquer);
  }
  .word.gone {
    visibility: hidden;
  }
  .word .character {
    font-size: 1em;
  }
  .word .pinyin {
    font-size: max(13px, 0.48em);
  }
  .line .word {
    animation: fade-in 0.2s;
  }
  .bench .actions {
    padding-inline: 15%;
  }

  @container board (orientation: portrait) {
    .desk.building {
      grid-template-rows: auto minmax(0, 1.3fr) minmax(0, 2fr);
    }
  }
  @container ${largeText} {
    .building .scroll {
      grid-template-rows: minmax(0, 1fr) auto;
      padding-bottom: 0.5em;
    }
    .asking p {
      font-size: medium;
    }
    .word-note {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.3em;
      font-size: medium;
    }
    .building .scroll .word-note .picture {
      width: 20cqh;
    }
    .word {
      height: auto;
      padding-bottom: 0.1em;
    }
    .word .character {
      font-size: 1.2em;
    }
    .word .pinyin {
      font-size: medium;
      line-height: 1;
    }
    .bench .actions {
      padding-inline: 0;
    }
    .bench {
      grid-template-rows: repeat(2, minmax(min-content, 1fr));
      overflow: hidden auto;
    }
  }
`;
