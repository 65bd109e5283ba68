import { css } from 'lit';

export const embedStyles = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.5em), 1fr));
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
    height: 600px;
    overflow: clip;
    border-radius: 1.2em;
  }

  @media (min-aspect-ratio: 5/4) and (width > 900px) and (height > 720px) {
    :host {
      --column: 60em;
    }

    .page-content {
      grid-template-columns: minmax(0, 1fr) 400px;
    }

    .card {
      grid-column: 1;
    }

    .preview {
      position: sticky;
      top: 5em;
      grid-area: 1 / 2 / span 5;
    }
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
