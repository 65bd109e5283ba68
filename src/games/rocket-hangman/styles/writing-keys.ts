import { css } from 'lit';

export const writingKeyStyles = css`
  .desk .key {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .desk .key:active {
    transform: translateY(0.12em) scale(0.96);
  }
  .key .icon {
    width: 1em;
    height: 1em;
  }
  .key.space span {
    width: 55%;
    height: 0.25em;
    border: solid;
    border-width: 0 0.08em 0.08em;
  }
  .key.command {
    background: var(--lilac);
  }
  .key.command[aria-pressed='true'] {
    background: var(--gold);
  }
  .desk .key.enter {
    flex: 1 0 calc(200% / var(--keys-across) - var(--gap) - 1px);
    gap: 0.2em;
    background: var(--mint);
    box-shadow: 0 0.12em var(--mint-rim);
    container-type: inline-size;
  }
  .enter span {
    font-size: 0.8em;
  }
  @container (width < 5em) {
    .enter span {
      display: none;
    }
  }
  .desk .key[aria-disabled='true'] {
    background: var(--ink);
    box-shadow: none;
    color: var(--dim-lilac);
  }
  .tiles {
    --keys-across: 5;
    --key-height: max(54px, 9cqh);
    row-gap: 0.9em;
  }
  .tiles.many {
    --keys-across: 7;
    --key-height: inherit;
  }
  .tiles [part='choice'][aria-disabled='false'] {
    background: var(--gold);
    box-shadow: 0 0.12em var(--gold-rim);
  }

  @container board (orientation: landscape) {
    .desk .key-row:has(> :nth-child(28)) {
      --key-height: inherit;
    }
    .desk .keys:has(.key-row > :nth-child(30)),
    .desk .qwerty:has(.key-row:last-child > :nth-child(10)) {
      --key-height: min(11.5cqh, 5cqw);
    }
    .tiles:not(.many) {
      --keys-across: 7;
      --key-height: min(15cqh, 6.5cqw);
      row-gap: 0.5em;
    }
  }
`;
