import { html, type TemplateResult } from 'lit';

/** A picture alone; its label is for screen readers and the pointer's tooltip. */
export function roundButton(label: string, picture: TemplateResult, action: () => void): TemplateResult {
  return html`<button part="button" class="button round" aria-label=${label} title=${label} @click=${action}>
    ${picture}
  </button>`;
}

export function plainButton(label: string, picture: TemplateResult, action: () => void): TemplateResult {
  return html`<button part="button" class="button" @click=${action}>${picture}${label}</button>`;
}

/** The one big button of a panel, where the focus lands. */
export function mainButton(label: string, picture: TemplateResult, action: () => void): TemplateResult {
  return html`<button part="button" class="button main" data-landing @click=${action}>
    ${picture}${label}
  </button>`;
}
