import { css } from 'lit';
import { largeText } from '../../../frame/styles/snug.js';

/** The desk: the word, its sentence and what has been typed. */
export const writingStyles = css`
  .desk p {
    margin: 0;
  }
  .desk .console {
    --key-height: max(40px, 6.2cqh);
    --key-rows: 5;
    --screen: max(5.6em, 16cqh);
  }
  .desk .readout {
    box-sizing: border-box;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    min-height: var(--screen);
    padding: 0.2em 0.5em 0.35em;
    text-align: center;
  }
  /* As tall as the keys, so that nothing jumps when they come. */
  .deck {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.4em;
    min-height: calc(var(--key-rows) * (var(--key-height) + 0.2em + max(3px, 0.6cqw)));
    text-align: center;
  }
  .desk.thrilled {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .large {
    font: clamp(1em, 155cqw / var(--length), var(--screen) * 0.56) / 1.25 var(--letters-font);
    overflow-wrap: anywhere;
  }
  .shown {
    animation: appear 0.25s;
  }
  .chunk {
    margin-inline-start: 0.34em;
  }
  .tricky {
    color: var(--gold);
    text-decoration: underline 0.08em;
    text-decoration-skip-ink: none;
    text-underline-offset: 0.16em;
  }
  .context,
  .sentence {
    max-height: 4.1em;
    /* The font's descenders hang below the last line. */
    padding-bottom: 0.25em;
    font-family: var(--letters-font);
    line-height: 1.2;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  .context {
    color: var(--pale-lilac);
    font-size: 1.05em;
  }
  .sentence {
    font-size: 1.25em;
    text-wrap: balance;
  }
  .rule {
    padding-inline: 0.6em;
    text-wrap: balance;
    color: var(--gold);
    font-size: 0.9em;
    line-height: 1.2;
  }
  .button.main.cover {
    --fill: var(--mint);
    flex: none;
    margin-inline: 0.3em;
    color: var(--ink);
  }
  .typed {
    --tallest: calc(var(--screen) * 0.4);
    border-bottom: 2px dashed var(--readout-rim);
    color: var(--pale-mint);
    font-size: clamp(1em, 155cqw / var(--length), var(--tallest));
    white-space: pre-wrap;
  }
  .typed::after {
    content: '';
    display: inline-block;
    height: 0.9em;
    vertical-align: -0.12em;
    margin-inline-start: 0.06em;
    border-inline-start: 0.08em solid var(--gold);
  }

  @container board (orientation: landscape) {
    .desk .console {
      --keys-across: 10;
      --key-rows: 3;
      --key-height: min(14cqh, 5.4cqw);
      --screen: max(5.6em, 30cqh);
    }
    .sentence {
      font-size: 1.1em;
    }
  }
  @container ${largeText} {
    .desk :is(.context, .sentence, .rule) {
      font-size: medium;
    }
    @container board (orientation: landscape) {
      .desk .rule {
        position: absolute;
        right: 102%;
        bottom: 0;
        width: 82%;
        padding: 0.2em;
        border-radius: 0.5em;
        background: var(--night);
      }
    }
  }
`;
