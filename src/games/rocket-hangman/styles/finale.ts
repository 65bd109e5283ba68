import { css } from 'lit';
import { FINALE_MS } from '../rules/classic.js';

/** Lift-off and topple. Each rule holds the final pose, which is all that reduced motion shows. */
export const finaleStyles = css`
  .mission {
    --finale: ${FINALE_MS}ms;
  }
  :is(.thrilled, .dizzy) .hose {
    transform: rotate(75deg);
    transform-origin: -90px 4px;
    animation: unhook 0.6s ease-in-out;
  }
  .thrilled .rocket {
    opacity: 0;
    animation: lift-off var(--finale) linear;
  }
  .thrilled .flame {
    opacity: 1;
    animation:
      ignite 1.3s ease-in,
      flicker 0.18s 1.3s ease-in-out 10 alternate;
  }
  .thrilled .puff {
    animation: billow 2s calc(0.4s + var(--place) * 55ms) ease-out;
  }
  .dizzy .rocket {
    transform: translate(36px, 68px) rotate(99deg);
    animation: topple 2.1s ease-in-out;
  }
  .dizzy .puff {
    scale: 0.55;
    animation: billow 1.1s 1.4s ease-out;
  }
  .dizzy .dizzy-stars {
    opacity: 1;
    animation:
      appear 0.3s 1.7s backwards,
      swirl 0.9s ease-in-out infinite alternate;
  }
  .still .mission :is(.hose, .puff, .flame, .dizzy-stars) {
    animation: none;
  }
  .still .thrilled .flame {
    transform: scale(1.2, 0.25);
  }
  .still .thrilled .rocket {
    animation: fade-away var(--finale) ease-in;
  }
  .still .dizzy .rocket {
    animation: appear 0.8s;
  }
  @keyframes unhook {
    from {
      transform: none;
    }
  }
  @keyframes ignite {
    0%,
    20% {
      transform: scale(0);
    }
    40% {
      transform: scale(1.2, 0.25);
    }
    80% {
      transform: scale(1.1, 0.3);
    }
  }
  @keyframes lift-off {
    0%,
    10% {
      opacity: 1;
      transform: none;
    }
    13%,
    19%,
    25%,
    31% {
      transform: translateX(-2px);
    }
    16%,
    22%,
    28% {
      transform: translateX(2px);
    }
    34% {
      transform: none;
      animation-timing-function: cubic-bezier(0.5, 0.08, 0.85, 0.45);
    }
    96% {
      opacity: 1;
      transform: translateY(-720px);
    }
    100% {
      transform: translateY(-800px);
    }
  }
  @keyframes billow {
    0% {
      opacity: 1;
      transform: translateX(calc(var(--drift) * -0.7px)) scale(0);
    }
    30% {
      transform: none;
    }
    70% {
      opacity: 1;
    }
    100% {
      transform: translate(calc(var(--drift) * 0.25px), -12px) scale(1.25);
    }
  }
  @keyframes topple {
    0% {
      transform: none;
    }
    12% {
      transform: translate(-12px, -6px) rotate(-6deg);
    }
    26% {
      transform: translate(18px, -9px) rotate(9deg);
    }
    41% {
      transform: translate(-24px, -12px) rotate(-12deg);
      animation-timing-function: ease-in;
    }
    55% {
      transform: translate(30px, -16px) rotate(22deg);
      animation-timing-function: cubic-bezier(0.3, 0.2, 0.8, 0.6);
    }
    68% {
      transform: translate(36px, 68px) rotate(99deg);
      animation-timing-function: ease-out;
    }
    78% {
      transform: translate(36px, 50px) rotate(90deg);
      animation-timing-function: ease-in;
    }
    88% {
      transform: translate(36px, 68px) rotate(101deg);
    }
  }
  @keyframes swirl {
    from {
      transform: rotate(-18deg);
    }
    to {
      transform: rotate(18deg);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes fade-away {
    0%,
    50% {
      opacity: 1;
    }
  }
`;
