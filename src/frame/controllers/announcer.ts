import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Host } from './connection.js';

/** The live region. All that is said between two renders is read out together. */
export class Announcer {
  #waiting: string[] = [];
  #said = { text: '' };

  constructor(private readonly host: Host) {}

  say(text: string): void {
    this.#waiting.push(text);
    this.host.requestUpdate();
  }

  render(): TemplateResult {
    if (this.#waiting.length > 0) this.#said = { text: this.#waiting.splice(0).join(' ') };
    // A new node each time, so that the same words twice are spoken twice.
    const words = keyed(this.#said, html`<p>${this.#said.text}</p>`);
    return html`<div class="announcer hidden-text" role="status" aria-live="polite">${words}</div>`;
  }
}
