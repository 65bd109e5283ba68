import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { answerTo, itemOf, SIGNS, type Fact } from '../rules/facts.js';

export function sum(fact: Fact, answered: boolean): TemplateResult {
  const answer = answered ? html`<b class="answer">${answerTo(fact)}</b>` : html`<b class="blank">?</b>`;
  return html`${fact.left} <span class="operator">${SIGNS[fact.operation]}</span> ${fact.right}
    <span class="operator">=</span> ${answer}`;
}

/** The sum, on a cloud. */
export function prompt(fact: Fact, answered: boolean): TemplateResult {
  return html`<div class="banner">
    <p part="prompt">${keyed(itemOf(fact), html`<span class="sum">${sum(fact, answered)}</span>`)}</p>
  </div>`;
}
