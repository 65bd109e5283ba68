import { html, type TemplateResult } from 'lit';
import { hedgehog } from '../art/hedgehog.js';
import { factOf, SIGNS, type Fact } from '../rules/facts.js';
import { explanation } from './explanation.js';

/** The result's list of missed facts. Each opens its explanation, one at a time. */
export function missedFacts(items: readonly string[], practise: () => void): TemplateResult {
  const facts = [...new Set(items)].flatMap((item) => factOf(item) ?? []);
  return html`<div class="missed">
    <p class="tip">
      <svg viewBox="0 0 100 100" aria-hidden="true">${hedgehog('watching')}</svg
      ><span>Tap a sum, and I’ll show you!</span>
    </p>
    <div class="missed-facts"><div class="missed-list">${facts.map(missedFact)}</div></div>
    <button part="button" class="button" @click=${practise}>Practise these</button>
  </div>`;
}

function missedFact(fact: Fact): TemplateResult {
  return html`<details name="missed" @toggle=${reveal}>
    <summary class="button">${fact.left} ${SIGNS[fact.operation]} ${fact.right}</summary>
    ${explanation(fact)}
  </details>`;
}

function reveal({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) details.closest('.missed-facts')?.scrollIntoView({ block: 'nearest' });
}
