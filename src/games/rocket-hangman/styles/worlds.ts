import { css } from 'lit';

export const worldStyles = css`
  [data-world='space'] {
    --sky:
      radial-gradient(60% 35% at 90% 62%, #d95fae55, transparent),
      radial-gradient(60% 35% at 5% 25%, #2f7be044, transparent),
      linear-gradient(#0d1145, #262078 45%, #6238b8);
    --far: #5c45b4;
    --ground: #9a88e6;
  }
  [data-world='dinosaurs'] {
    --sky: linear-gradient(#33307f, #b0578f 32%, #ffab70 62%, #ffd98a);
    --far: #1f6f66;
    --ground: #58b56a;
  }
  [data-world='volcanoes'] {
    --sky: linear-gradient(#220f38, #8a2850 25%, #e2583a 58%, #ffa246);
    --far: #2b1230;
    --ground: #74465f;
  }
  [data-world='animals'] {
    --sky: linear-gradient(#1f7fd1, #6cc8ee 40%, #ffe9b0 80%);
    --far: #5c9447;
    --ground: #e6b65c;
  }
  [data-world='years-3-4'] {
    --sky: linear-gradient(#4a6fe0, #8fb8fa 40%, #ffd9ec 85%);
    --far: #3a9e78;
    --ground: #7fd071;
  }
  [data-world='years-5-6'] {
    --sky: linear-gradient(#08203f, #0f5468 45%, #3aa89b);
    --far: #123c5c;
    --ground: #3f83a3;
  }
  .sky,
  .close-up {
    background: var(--sky);
  }
  .skyline,
  .horizon {
    fill: var(--far);
  }
  .horizon {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: max(27cqw, 62cqh);
  }
  /* A round has its own skyline, behind the pad. */
  .frame:not([data-phase='setup']) .horizon {
    display: none;
  }
  .soil {
    fill: var(--ground);
  }
  .soil.lit {
    fill: color-mix(in srgb, var(--ground) 65%, #fff);
  }
  .soil.shaded {
    fill: color-mix(in srgb, var(--ground) 84%, var(--far) 16%);
  }
  .soil.hollow {
    fill: color-mix(in srgb, var(--ground), var(--far));
  }
  .frame:not(.still) .mascot .nod {
    transform-origin: 0 -70px;
    animation: nod 2.2s ease-in-out infinite alternate;
  }
  .frame:not(.still) .mascot :is(.plume, .spurt) {
    animation: drift 1.6s ease-in-out infinite alternate;
  }
  .frame:not(.still) :is(.pleased, .thrilled) .mascot {
    animation: hop 0.22s ease-out 2 alternate;
  }
  .frame:not(.still) .thrilled .mascot {
    animation-iteration-count: 12;
  }
  .chip > .close-up {
    height: 2em;
    border-radius: 0.55em;
  }
  .picker[aria-label='Theme'] .chips {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  @container game (min-aspect-ratio: 5/4) and (height < 30em) {
    .setup {
      grid-template-columns: minmax(0, 20em) min(28em, 60cqw);
      column-gap: 1cqw;
      padding-bottom: 0.4em;
    }
    .setup .panel {
      gap: 0.45em;
      padding: 0.55em 0.6em 0.7em;
    }
    .setup .title {
      font-size: 4.4cqw;
    }
    .picker[aria-label='Theme'] .chips {
      grid-template-columns: repeat(6, 1fr);
      column-gap: 0.2em;
    }
    .picker[aria-label='Theme'] .chip {
      padding-inline: 0;
      font-size: min(0.85em, 1.9cqw);
      white-space: nowrap;
    }
  }
  @keyframes nod {
    from {
      transform: rotate(-2deg);
    }

    to {
      transform: rotate(3deg);
    }
  }
  @keyframes hop {
    to {
      transform: translateY(-14px);
    }
  }
`;
