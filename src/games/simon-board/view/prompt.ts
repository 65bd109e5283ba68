import { html, type TemplateResult } from 'lit';
import { starIcon, tickIcon } from '../../../frame/icons.js';
import { eyeIcon, handIcon } from '../art/symbols.js';
import type { Stage, Toy } from '../rules/toy.js';

const prompts: Record<Stage, { picture: TemplateResult; words: string }> = {
  showing: { picture: eyeIcon, words: 'Watch' },
  answering: { picture: handIcon, words: 'Your turn' },
  cheering: { picture: starIcon, words: 'Yes!' },
  missed: { picture: tickIcon, words: 'This one!' },
};

/** Whose turn it is, and a bead for each step. The beads have no colour, which would give the sequence away. */
export function promptView({ stage, sequence, position }: Toy): TemplateResult {
  const { picture, words } = prompts[stage];
  return html`<div class="guide">
    <p class="call" part="prompt">${picture}<span>${words}</span></p>
    <div class="beads" aria-hidden="true">
      ${sequence.map((_, step) => html`<i class=${step < position ? 'done' : ''}></i>`)}
    </div>
  </div>`;
}
