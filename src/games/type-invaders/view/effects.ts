import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { vars } from '../../../frame/directives.js';

const SPARKS = 24;
/** Turning by the golden angle scatters sparks evenly, with no visible pattern. */
const GOLDEN_ANGLE = 2.4;

const sparks = Array.from({ length: SPARKS }, (_, spark) => {
  const reach = 0.35 + (0.65 * spark) / SPARKS;
  const angle = spark * GOLDEN_ANGLE;
  return html`<i ${vars({ x: reach * Math.cos(angle), y: reach * Math.sin(angle) })}></i>`;
});

/** Bursts once, in the colour of the text around it. */
export const explosion = html`<span class="explosion">${sparks}</span>`;

export function countdown(number: number): TemplateResult {
  return html`<div class="banner" aria-hidden="true">
    <span>Get ready</span>${keyed(number, html`<b class="count">${number}</b>`)}
  </div>`;
}

export function finale(words: string, fireworks: number): TemplateResult {
  const bursts = Array.from({ length: fireworks }, (_, turn) => {
    const angle = turn * GOLDEN_ANGLE;
    return html`<span class="firework" ${vars({ turn, across: Math.cos(angle), down: Math.sin(angle) })}
      >${explosion}</span
    >`;
  });
  return html`<div class="banner" aria-hidden="true">${bursts}<b class="verdict">${words}</b></div>`;
}
