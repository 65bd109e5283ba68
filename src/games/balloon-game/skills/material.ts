import { html, nothing, type SVGTemplateResult, type TemplateResult } from 'lit';
import { sentences, type Text } from '../../../core/message.js';
import { replay } from '../../../frame/replay.js';
import { t } from '../../../frame/text.js';
import { HEIGHT, WIDTH } from '../art/fact-picture-pieces.js';
import { factPictureStyles } from '../styles/fact-picture.js';
import { numberPadStyles } from '../styles/number-pad.js';
import { skillStyles } from '../styles/skills.js';
import { typedStyles } from '../styles/typed.js';
import { skillsIn, type Listing } from '../topics/registry.js';
import { factMaterial, popping, type Material } from '../view/material.js';
import { missedEntry } from '../view/missed.js';
import { aloud } from './aloud.js';
import { onPaper } from './notation.js';
import { Skills, type SkillQuestion, type SkillRound, type SkillSetup } from './subject.js';
import type { Problem } from './topic.js';
import { typing } from './typed.js';
import { wording } from './wording.js';
import { written } from './written.js';

/** A sum is large and stays on one line. Words, and a long sum, are smaller and may wrap. */
function lookOf({ prompt, answer }: Problem): string {
  const text = String(prompt);
  // The answer takes the blank's place, and must fit too.
  const isShort = text.includes('=') ? text.length + answer.text.length <= 18 : text.length <= 11;
  return isShort ? 'sum' : 'sum wordy';
}

function drawn(picture: SVGTemplateResult, isSquare = false): TemplateResult {
  const width = isSquare ? HEIGHT : WIDTH;
  return html`<svg
    class="fact-picture"
    viewBox="${(WIDTH - width) / 2} 0 ${width} ${HEIGHT}"
    aria-hidden="true"
  >
    ${picture}
  </svg>`;
}

function prompt(problem: Problem, key: number, answered: boolean): TemplateResult {
  const { shown, answer } = problem;
  const words = html`<span class=${lookOf(problem)} ${replay(key)}
    >${written(problem.prompt, answered ? answer.text : undefined)}</span
  >`;
  return html`<div class="banner"><p part="prompt">${words}</p></div>
    ${
      shown
        ? html`<div
            class="shown ${shown.isSquare ? 'square' : ''}"
            role="img"
            aria-label=${t(aloud(shown.label))}
          >
            ${drawn(shown.picture, shown.isSquare)}
          </div>`
        : nothing
    }`;
}

function isSum({ prompt }: Problem): boolean {
  return /(^|\s)\?/.test(String(prompt));
}

function explanation(problem: Problem, mistake: Text): TemplateResult {
  const { text } = problem.answer;
  const after = isSum(problem) ? nothing : html` <b class="answer">${written(text)}</b>`;
  return html`<div class="explanation of-skill">
    <p class=${isSum(problem) ? lookOf(problem) : 'sum wordy'}>${written(problem.prompt, text)}${after}</p>
    ${mistake ? html`<p class="mistake">${written(mistake)}</p>` : nothing}
    <div class="drawing ${problem.shown?.isSquare ? 'square' : ''}">
      ${drawn(problem.picture, problem.shown?.isSquare)}
    </div>
    <p class="strategy">${written(problem.working)}</p>
  </div>`;
}

function skillMaterial(skills: Skills, isTyped: boolean): Material<SkillSetup, SkillQuestion, SkillRound> {
  const { subject } = skills;
  const explained = (question: SkillQuestion): TemplateResult =>
    explanation(skills.problemOf(question), skills.mistakeIn(question));
  /** With no balloons, "Which is prime?" needs its numbers listed. */
  const listed = (question: SkillQuestion): Text =>
    isTyped && !skills.problemOf(question).answer.near ? wording.among({ values: question.choices }) : '';
  return {
    ...subject,
    styles: [factPictureStyles, skillStyles],
    answering: popping,
    ask: (question, isUnseen) => sentences(subject.ask(question, isUnseen), aloud(listed(question))),
    prompt(question, answered): TemplateResult {
      const [problem, list] = [skills.problemOf(question), listed(question)];
      return prompt(
        { ...problem, prompt: list ? wording.overList({ question: problem.prompt, list }) : problem.prompt },
        question.askedAt,
        answered,
      );
    },
    face: (value) => written(`${value}`),
    explanation: explained,
    missed: ({ earlier, question }, items) =>
      items.flatMap((item) => {
        const miss = [...earlier, question].findLast((one) => one.item === item && skills.mistakeIn(one));
        if (!miss) return [];
        const problem = skills.problemOf(miss);
        const label = isSum(problem) ? problem.prompt : skills.named(item).name;
        return missedEntry(html`<span>${t(onPaper(label))}</span>`, explained(miss));
      }),
  };
}

/** What to play for these topics, or for the facts if there are none. */
export async function loadMaterial(listings: readonly Listing[], isTyped: boolean): Promise<Material> {
  const skills = await skillsIn(listings);
  const material: Material = skills.length > 0 ? skillMaterial(new Skills(skills), isTyped) : factMaterial;
  if (!isTyped) return material;
  return { ...material, answering: typing, styles: [...material.styles, numberPadStyles, typedStyles] };
}
