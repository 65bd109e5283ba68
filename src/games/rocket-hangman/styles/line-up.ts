import { css } from 'lit';

/** A wrong spelling over the right one, letter by letter. */
export const lineUpStyles = css`
  .line-up {
    --cell: min(98cqw / var(--length), var(--screen) * 0.25);
    font: calc(var(--cell) * 1.1) / 1.2 var(--letters-font);
  }
  .line-up + .typed {
    --tallest: calc(var(--screen) * 0.27);
  }
  .line-up span {
    display: inline-block;
    box-sizing: border-box;
    width: var(--cell);
    height: 1.2em;
    border-radius: 0.2em;
    vertical-align: top;
  }
  .attempt {
    color: var(--dim-lilac);
  }
  .attempt :not(.same) {
    color: var(--coral);
  }
  .attempt :is(.extra, .wrong) {
    background: linear-gradient(to top left, transparent 47%, var(--coral) 48% 52%, transparent 53%);
  }
  .attempt .missing {
    border: 2px dashed;
    scale: 0.8;
  }
  .attempt .swapped {
    text-decoration: underline wavy 0.06em;
  }
  .wanted :is(.missing, .wrong, .swapped) {
    background: var(--gold);
    color: var(--ink);
  }
`;
