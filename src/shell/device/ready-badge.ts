import { css, html, LitElement, nothing, type TemplateResult } from 'lit';

import { followReadiness, readiness } from './readiness.js';

const WORDS = { loading: 'Getting ready…', ready: 'Ready offline', missing: 'Not ready!' };

/** Says at a glance, on the road trip's tile, whether the app would work with no signal. */
class ReadyBadge extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      top: -0.55em;
      right: -0.4em;
    }
    span {
      display: block;
      padding: 0.2em 0.6em;
      border: 0.15em solid #fff;
      border-radius: 1em;
      background: #27408f;
      color: #fff;
      font-size: max(12px, 0.7em);
    }
    .ready {
      background: #c9f5d5;
      color: #0d3d1e;
    }
    .missing {
      background: #b3261e;
    }
  `;

  constructor() {
    super();
    followReadiness(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { stage } = readiness;
    return stage === 'unavailable' ? nothing : html`<span class=${stage}>${WORDS[stage]}</span>`;
  }
}

customElements.define('ready-badge', ReadyBadge);
