import { css } from 'lit';

/** The cards on the set-up screen and in how to play. */
export const sampleStyles = css`
  .sample {
    display: block;
    aspect-ratio: 3 / 4;
  }

  .samples {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6%;
    width: 100%;
    height: 100%;
  }

  .samples > * {
    width: 44%;
  }

  .welcome {
    position: relative;
    width: 100%;
    height: 100%;
    container-type: size;
    display: grid;
    place-items: center;
  }

  .welcome > * {
    grid-area: 1 / 1;
  }

  .welcome .god {
    position: relative;
    height: min(100cqh, 64cqw);
  }

  .fan {
    --card: min(32cqh, 20cqw);
    display: grid;
    width: var(--card);
  }

  .fan.left {
    --side: -1;
  }

  .fan.right {
    --side: 1;
  }

  .fan .sample {
    grid-area: 1 / 1;
    transform: translate(calc(var(--side) * 150%), -4%) rotate(calc(var(--side) * 6deg));
  }

  .fan .sample + .sample {
    transform: translate(calc(var(--side) * 172%), 48%) rotate(calc(var(--side) * 15deg));
    animation: sample-float 2.2s calc(var(--side) * 1s - 1s) ease-in-out infinite alternate;
  }

  @keyframes sample-float {
    to {
      translate: 0 -8%;
    }
  }
`;
