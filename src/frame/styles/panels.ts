import { css } from 'lit';
import { snugText } from './snug.js';

export const panelStyles = css`
  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.65em;
    width: min(100%, 23em);
    padding: min(0.8em, 4cqw);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 1.4);
    background: var(--surface);
    color: var(--text);
    box-shadow:
      0 0.3em 0 #0002,
      0 0.8em 2em #0003;
  }
  .panel h2 {
    margin: 0;
    font: 800 min(1.55em, 9cqw) / 1.1 var(--title-font, 'Arcade Text', sans-serif);
    text-align: center;
  }
  :where(.panel) p {
    margin: 0;
  }

  .veil {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0.4em min(0.6em, 3cqw) 0.7em;
  }
  .veil::before {
    content: '';
    position: absolute;
    inset: -100cqh -100cqw;
    z-index: -1;
    background: #140c3070;
    animation: veil-in 250ms;
  }
  .veil .panel {
    max-height: 100%;
    animation: panel-in 250ms cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .frame.still .veil .panel {
    animation-name: veil-in;
  }

  /* The padding keeps shadows and focus rings from being cut off when a long body scrolls. */
  .panel-body {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 0;
    margin: -0.45em;
    padding: 0.45em;
    overflow: hidden auto;
    overscroll-behavior: contain;
    /* The cover scrolls with the content and the shadow does not, so it shows only when there is more below. */
    background:
      linear-gradient(transparent, var(--surface) 40%) bottom / 100% 2.5em no-repeat local,
      radial-gradient(
          farthest-side at 50% 100%,
          color-mix(in srgb, var(--text) 45%, transparent),
          transparent
        )
        bottom / 100% 0.9em no-repeat;
  }
  .panel-foot {
    display: grid;
    gap: 0.65em;
  }
  .picker {
    display: grid;
    gap: 0.45em;
  }
  .picker-label {
    display: none;
  }
  .options-sheet .picker:not([data-kind='flag']) .picker-label {
    display: block;
  }
  .options-sheet .chips:not(.numbered) .chip {
    flex-basis: 30%;
  }

  .options-sheet .chips:not(:has(.chip > svg, .taste, .chip:nth-child(6))) .chip {
    flex-basis: 0;
  }
  .actions.stacked .button {
    flex: 1;
    flex-direction: column;
    gap: 0.1em;
    align-self: stretch;
    padding: 0.6em 0.2em;
    font-size: 0.9em;
  }
  .paused .button.main {
    min-height: 3em;
  }

  .steps {
    display: grid;
    gap: 0.6em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .steps li {
    display: grid;
    grid-template-columns: min(6.5em, 32cqw) minmax(0, 1fr);
    align-items: center;
    gap: 0.4em 0.8em;
  }
  .steps li > div {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 5.4em;
    ${snugText}
    padding: 0.3em;
    overflow: clip;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 16%, var(--surface));
  }
  .steps li > div > svg {
    width: 100%;
    height: 100%;
  }

  @container game (min-aspect-ratio: 5/4) {
    .panel.help-sheet {
      width: min(100%, 36em);
    }

    /* With little height, OK goes beside the title and the choices go two abreast. */
    .panel.options-sheet {
      display: grid;
      grid-template: auto minmax(0, 1fr) / 1fr auto;
      align-items: center;
      gap: 0.4em;
      width: min(100%, 26em);
    }

    .panel.options-sheet:has(.picker + .picker) {
      width: min(100%, 48em);
    }

    .options-sheet .panel-foot {
      grid-area: 1 / 2;
    }

    .options-sheet .panel-body {
      grid-column: 1 / -1;
      flex-flow: row wrap;
      align-self: stretch;
      column-gap: 1.2em;
    }

    .options-sheet .picker {
      flex: 1 1 40%;
      align-content: start;
    }

    .options-sheet .picker[data-kind='flag'] {
      align-content: end;
    }

    .options-sheet .picker:has(.chip:nth-child(7)) {
      flex-basis: 100%;
    }

    .options-sheet .chips:not(.numbered):has(.chip:nth-child(7)) {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(5.5em, 1fr));
    }

    .options-sheet .chips.numbered {
      grid-template-columns: repeat(auto-fit, minmax(48px, 1fr));
    }
    .steps {
      grid-template-columns: repeat(3, 1fr);
      align-items: start;
    }
    .steps li {
      grid-template-columns: 1fr;
      text-align: center;
    }
  }

  @keyframes veil-in {
    from {
      opacity: 0;
    }
  }
  @keyframes panel-in {
    from {
      opacity: 0;
      transform: translateY(1em) scale(0.88);
    }
  }
`;
