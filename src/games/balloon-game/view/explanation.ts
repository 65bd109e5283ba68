import { html, type TemplateResult } from 'lit';
import { factPicture } from '../art/fact-picture.js';
import type { Fact } from '../rules/facts.js';
import { strategyFor } from '../rules/strategy.js';
import { sum } from './prompt.js';

/** A fact, its picture and a way to work it out. It fills the box that it is put in. */
export function explanation(fact: Fact): TemplateResult {
  return html`<div class="explanation">
    <p class="sum">${sum(fact, true)}</p>
    ${factPicture(fact)}
    <p class="strategy">${keptTogether(strategyFor(fact))}</p>
  </div>`;
}

/** A sum that breaks across lines is hard to read, so the spaces round its signs do not break. */
function keptTogether(words: string): string {
  return words.replace(/ ([+−×=]) /g, '\u00a0$1\u00a0');
}
