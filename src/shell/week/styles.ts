import { css } from 'lit';

export const weekStyles = css`
  .weeks {
    display: grid;
    gap: 0.9em;
  }
  .week,
  .card > h2 {
    overflow-wrap: anywhere;
  }
  .week h2 {
    font-size: 1.6em;
  }
  .week progress {
    width: 100%;
    height: 1.4em;
    accent-color: var(--green);
  }
  .week .slip {
    padding: 0.3em 0.7em;
    border-radius: 0.7em;
    background: var(--warning-wash);
    color: var(--warning);
  }
  .slip b {
    color: var(--text);
  }
  .week .button {
    flex: auto;
  }
`;

export const recorderStyles = css`
  .studio {
    display: grid;
    gap: 0.6em;
    padding: 0.8em;
    border: 3px solid transparent;
    border-radius: 1em;
    background: var(--well);
    text-align: center;
  }
  .listening {
    border-color: var(--accent);
  }
  .current {
    font-size: 2em;
  }
  .current,
  bdi {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    gap: 0.5em;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  li bdi {
    flex: 1;
  }
  @media (width < 16em) {
    li bdi {
      flex-basis: 100%;
    }
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
`;
