import { css, html, LitElement, nothing, type TemplateResult } from 'lit';

import { restartIcon, tickIcon } from '../../frame/icons.js';
import { partStyles } from '../page.js';
import { getReady } from './offline-files.js';
import { followReadiness, readiness } from './readiness.js';

const KINDS: [name: string, files: RegExp][] = [
  ['the games', /\.(js|css|html|webmanifest)$/],
  ['words and strokes', /\.(json|txt)$/],
  ['recordings', /\.mp3$/],
  ['pictures', /\.(svg|png)$/],
  ['lettering', /\.woff2$/],
];

function whatIsMissing(): string {
  const { missing, total } = readiness;
  if (missing.length === 0) return 'The app has not been saved to this device.';
  const kinds = KINDS.filter(([, files]) => missing.some((url) => files.test(url))).map(([name]) => name);
  return `${missing.length} of ${total} files missing, for ${new Intl.ListFormat('en-GB').format(kinds)}.`;
}

class RoadReady extends LitElement {
  static override styles = [
    partStyles,
    css`
      .ready {
        display: flex;
        gap: 0.4em;
        color: #14632f;
      }
      progress {
        width: 100%;
        accent-color: #1d7a43;
      }
    `,
  ];

  constructor() {
    super();
    followReadiness(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (readiness.stage !== 'unavailable') void getReady();
  }

  protected override render(): TemplateResult {
    const { stage, total, missing } = readiness;
    const report = {
      unavailable: html`<p>
        Not saved for playing with no signal. That needs an https address and a normal, not a private, window.
      </p>`,
      loading: html`<p>Saving the games to this device…</p>`,
      ready: html`<p class="ready">
        ${tickIcon}Ready. All ${total} files are on this device, so no signal is needed.
      </p>`,
      missing: html`<p class="problem">${whatIsMissing()} Find a signal before you leave.</p>`,
    };
    return html`<section class="card">
      <h2>Ready for the road?</h2>
      <div role="status">${report[stage]}</div>
      ${stage === 'loading' ? html`<progress aria-label="Files saved" max=${total} value=${total - missing.length}></progress>` : nothing}
      ${stage === 'missing' ? html`<button class="button" @click=${(): void => void getReady()}>${restartIcon}Try again</button>` : nothing}
    </section>`;
  }
}

customElements.define('road-ready', RoadReady);
