import { html, type TemplateResult } from 'lit';

/** A panel over the game. A modal `<dialog>` would block the rest of a host's page too. */
export function dialog(kind: string, title: string, body: unknown, actions: unknown): TemplateResult {
  return html`<div class="veil">
    <div part="panel" class="panel ${kind}" role="dialog" aria-label=${title}>
      <h2>${title}</h2>
      <div class="panel-body">${body}</div>
      <div class="panel-foot">${actions}</div>
    </div>
  </div>`;
}
