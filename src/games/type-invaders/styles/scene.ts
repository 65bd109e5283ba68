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

  /* Silkscreen is thin, and its bold has a blob for a W. */
  .title,
  .panel h2,
  .banner {
    -webkit-text-stroke: 0.05em currentColor;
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

  .starfield {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* Narrow threads of stars drift past. A moving sheet of them would be blended over the whole screen. */
  .near-stars {
    position: absolute;
    inset: 0.4em 0 20%;
    z-index: 1;
    display: flex;
    justify-content: space-around;
    overflow: clip;
  }

  .near-stars i {
    width: 4px;
    height: calc(100% + 240px);
    background: linear-gradient(transparent 222px, #ffd84d66 236px, #ffd84d 0) 0 0 / 4px 240px;
    animation: drift 8s steps(120) infinite;
  }

  .near-stars i:nth-child(2) {
    animation-duration: 12s;
    animation-delay: -5s;
  }

  .near-stars i:nth-child(3) {
    animation-duration: 6s;
    animation-delay: -4s;
  }

  @keyframes drift {
    from {
      transform: translateY(-240px);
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
