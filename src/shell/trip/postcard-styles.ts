import { css } from 'lit';

export const postcardStyles = css`
  :host {
    position: relative;
    display: grid;
    gap: 1em;
    justify-self: center;
    width: min(100%, 28em, 88vh);
  }
  /* Sideways, the buttons go beside the card, and not over it. */
  @media (height < 480px) and (min-aspect-ratio: 3/2) {
    :host {
      grid-template-columns: minmax(0, 26em) 11em;
      align-items: start;
      width: auto;
    }
    :host .action-bar {
      top: 0.5em;
    }
    .action-bar .button:not(.round) {
      flex-grow: 1;
    }
  }
  .post {
    position: relative;
    scroll-margin-top: 8em;
  }
  canvas {
    display: block;
    width: 100%;
  }
  .postcard {
    border-radius: 0.4em;
    box-shadow: 0 0.4em 1em color-mix(in srgb, var(--navy) 26.7%, transparent);
    transform-origin: 50% 9em;
  }
  .arrival {
    display: none;
    position: absolute;
    inset: 0 0 auto;
    overflow: clip;
    border-radius: 0.4em;
    container-type: inline-size;
  }
  .arrival > :not(.land) {
    position: absolute;
  }
  .car {
    top: 0;
    transform-origin: 58% 94%;
  }
  .spark {
    top: 60%;
    left: 50%;
    color: var(--colour);
    font-size: 7cqw;
    opacity: 0;
  }
  .waiting {
    visibility: hidden;
  }

  .playing .arrival {
    display: block;
    animation: turn-away 300ms 3s ease-in forwards;
  }
  .playing .car {
    animation: pull-up 2.6s both;
  }
  .playing .spark {
    animation: burst 1.5s calc(1.3s + var(--index) * 14ms) ease-out;
  }
  .playing .postcard {
    animation: land 700ms 3.3s cubic-bezier(0.2, 1.4, 0.5, 1) backwards;
  }

  @keyframes pull-up {
    0% {
      transform: translateX(-85%);
    }
    20% {
      transform: translateX(-48%) translateY(-2%) rotate(-3deg);
      animation-timing-function: linear;
    }
    50% {
      transform: translateX(9%) rotate(-1deg);
      animation-timing-function: ease-out;
    }
    58% {
      transform: translateX(12%) rotate(8deg);
    }
    68% {
      transform: translateX(9%) scale(1.05, 0.92);
    }
    80% {
      transform: translateX(4%) translateY(-9%) rotate(-4deg);
      animation-timing-function: ease-in;
    }
    91% {
      transform: scale(1.05, 0.94);
    }
  }
  @keyframes burst {
    0% {
      opacity: 1;
      transform: rotate(var(--angle)) translateY(0) scale(0.3);
    }
    70% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: rotate(var(--angle)) translateY(var(--reach)) rotate(300deg) scale(1.3);
    }
  }
  @keyframes turn-away {
    to {
      transform: perspective(60em) rotateY(90deg);
      opacity: 0;
    }
  }
  @keyframes land {
    from {
      transform: perspective(60em) rotateY(-90deg) rotate(-4deg);
      opacity: 0;
    }
    10% {
      opacity: 1;
    }
  }
`;
