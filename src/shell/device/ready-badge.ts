import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { t } from '../../frame/text.js';
import { devicePalette } from './palette.js';
import { followReadiness, readiness } from './readiness.js';
import { badgeWording } from './wording.js';

/** Says at a glance, on the road trip's tile, whether the app would work with no signal. */
class ReadyBadge extends LitElement {
  static override styles = [
    devicePalette,
    css`
      :host {
        position: absolute;
        bottom: calc(100% - 0.95em);
        right: -0.4em;
      }
      span {
        display: block;
        padding: 0.2em 0.6em;
        border: 0.15em solid #fff;
        border-radius: 1em;
        background: var(--navy);
        color: #fff;
        font-size: max(12px, 0.7em);
      }
      .ready {
        background: var(--ready);
        color: var(--on-ready);
      }
      .missing {
        background: var(--not-ready);
      }
    `,
  ];

  constructor() {
    super();
    followReadiness(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { stage } = readiness;
    return stage === 'unavailable' ? nothing : html`<span class=${stage}>${t(badgeWording[stage])}</span>`;
  }
}

customElements.define('ready-badge', ReadyBadge);
