import { css } from 'lit';
import { largeText } from './snug.js';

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
    font: 800 min(1.55em, 9cqw, 10cqh) / 1.1 var(--title-font, 'Arcade Text', sans-serif);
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
  .dimmed::before {
    content: '';
    position: absolute;
    inset: -100cqh -100cqw;
    z-index: -1;
    background: var(--veil);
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

  .actions.stacked .button {
    flex: 1;
    flex-direction: column;
    gap: 0.1em;
    align-self: stretch;
    padding: 0.6em 0.2em;
    font-size: 0.9em;
  }
  .paused .button.main {
    min-height: min(3em, 18cqh);
    font-size: min(1.45em, 8.5cqh);
  }

  @container ${largeText} {
    .result .result-detail,
    .paused .panel-foot {
      font-size: min(1em, 6cqmin);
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
