import { css } from 'lit';

export const sceneStyles = css`
  .frame {
    --own-accent: #6a45d9;
    --own-surface: #faf7ff;
    --own-text: #241a52;
    --own-title: #fff;
    --own-title-edge: #4a2fb0;
    --title-font: var(--game-font, 'Arcade Text', sans-serif);
    --ink: #241a52;
  }
  .green {
    --deep: #07592e;
    --edge: #0e8f4a;
    --rest: #17ad5c;
    --bright: #6dffa6;
  }
  .red {
    --deep: #7a112b;
    --edge: #bd2140;
    --rest: #e03451;
    --bright: #ff8f9c;
  }
  .yellow {
    --deep: #8a5600;
    --edge: #cc8c06;
    --rest: #f5b916;
    --bright: #fff07a;
  }
  .blue {
    --deep: #10337f;
    --edge: #1c57c7;
    --rest: #2a72e8;
    --bright: #84d2ff;
  }

  .concert {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: radial-gradient(ellipse 75% 60% at 50% 55%, #3a2888, #1d1450 60%, #110b30);
  }
  .concert > * {
    position: absolute;
  }
  .sky {
    width: 100%;
    height: 100%;
  }
  .sky-note {
    color: var(--bright);
    opacity: 0.22;
  }
  .beam {
    top: -8%;
    left: calc(50% + var(--side) * 46% - 45cqh);
    width: 90cqh;
    height: 125%;
    background: conic-gradient(from 162deg at 50% 0, #0000, #b9a4ff22 4deg 32deg, #0000 36deg);
    mask-image: linear-gradient(#000 30%, #0000);
    transform-origin: 50% 0;
    transform: rotate(calc(var(--side) * 24deg));
    animation: sweep 9s ease-in-out infinite alternate;
  }
  /* Moving, they would redraw the whole screen in every frame, and pull the eye from the pads. */
  .frame:not([data-phase='setup']) .beam {
    animation-play-state: paused;
  }

  .floor {
    inset: 82% -20% -25%;
    border-radius: 50%;
    background: radial-gradient(ellipse at 50% 0, #3d2b92, #170f40 60%);
    box-shadow: 0 -0.15em 0 #6a55cf55;
  }
  .audience {
    bottom: -0.5cqh;
    width: 100%;
    height: max(9cqh, 4.6cqw);
    overflow: visible;
    stroke-linejoin: round;
    stroke-linecap: round;
    animation: bob 2.4s ease-in-out infinite alternate;
  }
  .audience.back {
    bottom: 2.4cqh;
    opacity: 0.4;
    animation-delay: -2.4s;
  }
  .fan {
    --shade: color-mix(in srgb, var(--rest) 44%, #150e3c);
    fill: var(--shade);
    stroke: var(--shade);
    stroke-width: 6;
  }
  .fan-face {
    fill: none;
    stroke: #0b0724;
    stroke-width: 2;
  }
  @keyframes sweep {
    to {
      transform: rotate(calc(var(--side) * 36deg));
    }
  }
  @keyframes bob {
    to {
      transform: translateY(6%);
    }
  }
`;
