import { html, nothing, type TemplateResult } from 'lit';
import { ListError } from './reading/limits.js';

/** What to tell a parent. Any other error is a fault of ours, and is thrown on. */
export function messageOf(error: unknown): string {
  if (error instanceof ListError) return error.message;
  throw error;
}

export function problemNote(message: string): TemplateResult | typeof nothing {
  return message ? html`<p class="problem" role="alert">${message}</p>` : nothing;
}
