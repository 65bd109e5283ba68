import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Text } from '../../core/message.js';
import type { Step } from '../../frame/learning.js';
import { yearName } from '../../frame/school-years.js';
import { t } from '../../frame/text.js';
import type { ListEntry } from '../../storage/tables.js';
import { pageWording } from '../page-wording.js';
import { messageOf, problemNote } from '../lists/problem.js';
import type { DraftTask, Source } from './draft.js';
import { MOST, ROUNDS } from './link.js';
import type { Offer } from './offers.js';
import { wording } from './wording.js';

interface Choice<Value> {
  value: Value;
  label: Text;
  group?: Text;
}

const MOST_PIECES_SHOWN = 20;

function menu<Value>(
  label: Text,
  choices: readonly Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const option = (choice: Choice<Value>): TemplateResult =>
    html`<option .selected=${live(choice.value === chosen)}>${t(choice.label)}</option>`;
  const groups = new Map(choices.map(({ group = '' }) => [String(group), group]));
  const options = [...groups].map(([name, group]) => {
    const members = choices.filter((choice) => String(choice.group ?? '') === name).map(option);
    return group ? html`<optgroup label=${t(group)}>${members}</optgroup>` : members;
  });
  const changed = ({ target }: Event): void => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice.value);
  };
  return html`<label class="field"
    >${t(label)}<select @change=${changed}>
      ${options}
    </select></label
  >`;
}

function sourcesOf({ mode, lists, steps }: DraftTask): Choice<Source | undefined>[] {
  const hasYears = steps.some(({ year }) => year !== steps[0]?.year);
  const isNamesake = (step: Step): boolean =>
    steps.some((other) => other !== step && other.name === step.name);
  return [
    ...(mode.onList ? [{ value: 'typed' as const, label: wording.typed }] : []),
    ...lists.map((list) => ({ value: list, label: list.name, group: wording.ourLists })),
    ...steps.map((step) => ({
      value: step,
      label: isNamesake(step) ? wording.inYear({ name: step.name, year: yearName(step.year) }) : step.name,
      group: hasYears ? yearName(step.year) : wording.topics,
    })),
  ];
}

function shortfallNote(task: DraftTask, entries: readonly ListEntry[]): unknown {
  const shortfall = task.shortfall(entries);
  return shortfall && html`<p role="status">${t(shortfall)}</p>`;
}

function wordsFound(task: DraftTask): unknown {
  try {
    const { entries, leftOut } = task.read();
    const words = entries.slice(0, MOST.words).map(({ word }) => word);
    const pieces = leftOut.slice(0, MOST_PIECES_SHOWN);
    return html`${words.length > 0 ? html`<p class="note">${t(wording.found({ count: entries.length, words }))}</p>` : nothing}
    ${pieces.length > 0 ? html`<p class="note">${t(wording.leftOut({ pieces }))}</p>` : nothing}${shortfallNote(task, entries)}`;
  } catch (error) {
    return problemNote(messageOf(error));
  }
}

function typedWords(task: DraftTask): TemplateResult {
  return html`<label class="field"
      >${t(wording.words)}
      <textarea
        rows="4"
        placeholder=${t(wording.wordsHint)}
        autocapitalize="off"
        spellcheck="false"
        .value=${task.text}
        @input=${({ target }: Event): unknown => (task.text = (target as HTMLTextAreaElement).value)}
      ></textarea>
    </label>
    ${wordsFound(task)}`;
}

/** The fields change the task in place. Whoever draws them listens for `input` and `change`. */
export function taskFields(task: DraftTask, offers: readonly Offer[]): TemplateResult {
  const games = offers.map((offer) => ({
    value: offer,
    label: wording.subjectAndGame({ subject: offer.course.subject, game: offer.course.title }),
  }));
  const modes = task.offer.modes.map((mode) => ({ value: mode, label: mode.label }));
  const rounds = ROUNDS.map((count) => ({ value: count, label: pageWording.rounds({ count }) }));
  return html`${menu(wording.game, games, task.offer, (offer) => task.pick(offer))}
    <div class="pair">
      ${menu(wording.mode, modes, task.mode, (mode) => task.pick(task.offer, mode))}
      ${menu(wording.rounds, rounds, task.rounds, (count) => (task.rounds = count))}
    </div>
    ${task.mode.note && html`<p class="note">${t(task.mode.note)}</p>`}
    ${task.source && menu(wording.source, sourcesOf(task), task.source, (source) => (task.source = source))}
    ${task.source === 'typed' ? typedWords(task) : nothing}
    ${shortfallNote(task, task.lists.find((list) => list === task.source)?.entries ?? [])}`;
}
