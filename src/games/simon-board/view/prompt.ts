import { html, type TemplateResult } from 'lit';
import { plusIcon, starIcon, tickIcon } from '../../../frame/icons.js';
import { backIcon, earIcon, eyeIcon, handIcon } from '../art/symbols.js';
import type { Stage, Toy } from '../rules/toy.js';

export interface Prompt {
  picture: TemplateResult;
  words: string;
}

export type Prompts = Record<Stage, Prompt>;

export const prompts: Prompts = {
  showing: { picture: eyeIcon, words: 'Watch' },
  answering: { picture: handIcon, words: 'Your turn' },
  cheering: { picture: starIcon, words: 'Yes!' },
  missed: { picture: tickIcon, words: 'This one!' },
  passing: { picture: handIcon, words: 'Pass it on' },
  adding: { picture: plusIcon, words: 'Add one!' },
  learning: { picture: earIcon, words: 'Listen' },
};

export const reversePrompts: Prompts = { ...prompts, answering: { picture: backIcon, words: 'Backwards!' } };

/** Whose turn it is, and a bead for each step. The beads have no colour, which would give the sequence away. */
export function promptView({ stage, sequence, position }: Toy, wording: Prompts): TemplateResult {
  const { picture, words } = wording[stage];
  return html`<div class="guide">
    <p class="call" part="prompt">${picture}<span>${words}</span></p>
    <div class="beads" aria-hidden="true">
      ${sequence.map((_, step) => html`<i class=${step < position ? 'done' : ''}></i>`)}
    </div>
  </div>`;
}
