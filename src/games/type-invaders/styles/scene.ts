import { css } from 'lit';

export const sceneStyles = css`
  .frame {
    --own-accent: #7b35d9;
    --own-surface: #f6f1ff;
    --own-text: #23124f;
    --own-title: #ffd84d;
    --own-title-edge: #4a1f8f;
    --title-font: 'Arcade Pixel', monospace;
    --ink: #150b3a;
    --gold: #ffd84d;
    --green: #5df08a;
    --red: #ff5468;
    --lilac: #cfc2ff;
    --mono: 'Arcade Mono', monospace;
  }

  .space {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(#0d0728, #1a0c48 45%, #32146b 78%, #6b2a92);
  }

  /* The cabinet's bezel. */
  .space::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 0.3em solid #7b35d9;
    border-radius: 1.1em;
    box-shadow:
      0 0 0 1em #4a1f8f,
      inset 0 0 0 0.12em #b68cff,
      inset 0 0 2.5em #7b35d980;
  }

  /* 480px is the size of one tile of stars. */
  .starfield {
    position: absolute;
    top: -480px;
    left: 0;
    width: 100%;
    height: calc(100% + 480px);
    animation: drift 70s linear infinite;
  }

  .starfield.middle {
    animation-duration: 38s;
  }

  .starfield.near {
    animation-duration: 22s;
  }

  @keyframes drift {
    to {
      transform: translateY(480px);
    }
  }

  .planet {
    position: absolute;
    top: 27%;
    right: 3%;
    width: 24cqmin;
    color: #c05ae0;
    opacity: 0.5;
  }

  .moon {
    position: absolute;
    top: 46%;
    left: 6%;
    width: 9cqmin;
    color: #8fa4f5;
    opacity: 0.5;
  }

  .ridges {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: max(20cqh, 10cqw);
  }
`;
