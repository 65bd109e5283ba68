import { css } from 'lit';
import { snugSize } from '../../frame/styles/snug.js';

export const bookStyles = css`
  :host {
    --column: 56em;
    background: radial-gradient(#ffffffa0 12%, transparent 14%) 0 0 / 2em 2em var(--book);
  }
  :host([still]) * {
    animation: none !important;
  }
  .cover,
  .sheet header,
  .stage,
  .actions {
    font-size: ${snugSize};
  }

  .cover {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .cover > .picture {
    flex: none;
    width: 3.2em;
  }
  .owner {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .owner bdi {
    justify-self: start;
    font-size: 1.3em;
    line-height: 1.15;
  }
  .owner span {
    font-size: 0.9em;
  }
  .stars {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.35em 0.7em 0.35em 0.4em;
    border: 0.18em solid #fff;
    border-radius: 2em;
    background: var(--text);
    color: #fff;
    rotate: 3deg;
  }
  .stars .icon {
    color: var(--gold);
  }
  .sheet,
  dialog {
    --paper: color-mix(in srgb, var(--colour) 24%, #fff);
  }
  .sheet {
    overflow: clip;
    border: 0.25em solid #fff;
    border-radius: 1.5em;
    background: var(--paper);
    box-shadow: 0 0.3em 0 var(--sheet-shadow);
  }
  .sheet header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 3em;
    padding: 0.35em 0.8em;
    background: var(--colour);
    color: #fff;
  }
  .sheet header > svg {
    flex: none;
    width: 3em;
    height: 2.25em;
    border-radius: 0.5em;
  }
  .sheet h2 {
    flex: 1;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
    padding: 0.5em 0.2em;
    list-style: none;
  }
  li {
    display: grid;
    width: clamp(max(5.2em, min(33.3%, 7.4em)), 16.6%, 9em);
  }
  li:nth-child(even) {
    --tilt: 6deg;
  }
  .spot {
    --size: min(5.2em, 21vw);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.3em;
    padding: 0.6em 0.25em;
    border-radius: 1em;
    line-height: 1.15;
  }
  .spot .die-cut {
    transition: transform 150ms;
  }
  .spot:is(:hover, :active) .die-cut {
    transform: scale(1.12);
  }
  .spot .earned {
    animation: stick 450ms calc(var(--index) * 70ms) backwards;
  }
  .name {
    margin-top: 0.3em;
    padding: 0.25em 0.5em;
    border-radius: 0.6em;
    background: #fff;
    box-shadow: 0 0.15em 0 var(--label-shadow);
    font-size: 0.85em;
    rotate: calc(var(--tilt, -7deg) / -2);
  }
  .how {
    flex: 1;
    font-size: 0.8em;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .meter {
    --full: calc(var(--share) * 100%);
    width: 88%;
    padding: 0.15em 0;
    border: 2px solid #fff;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--gold) var(--full), #ffffff90 var(--full)) padding-box;
    font-size: 0.8em;
  }
  dialog {
    --accent: var(--colour);
    border: 0.25em solid #fff;
    background: var(--paper);
    text-align: center;
  }
  dialog form {
    gap: 0.55em;
  }
  dialog .meter {
    width: auto;
    font-size: 1em;
  }
  dialog .round {
    --fill: #fff;
  }
  .stage {
    --size: min(10em, 22vh);
    display: grid;
    place-items: center;
    padding: min(0.8em, 1.5vh);
    background:
      radial-gradient(closest-side, transparent, var(--paper)),
      repeating-conic-gradient(#fff 0 15deg, transparent 0 30deg);
  }
  .stage .die-cut {
    animation: stick 500ms;
  }
`;
