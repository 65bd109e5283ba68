import { css } from 'lit';

export const embedStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    gap: 0.7em;
  }
  .wide {
    grid-column: 1 / -1;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4em, 1fr));
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  /* A game needs 300px, which is more than the column of the smallest phone. */
  .preview {
    margin-inline: min(0px, 50% - 150px);
    overflow: clip;
    border-radius: 1.2em;
  }
  .field textarea,
  .events {
    font:
      400 max(16px, 0.75em) / 1.4 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
  .events {
    display: grid;
    gap: 0.5em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
`;
