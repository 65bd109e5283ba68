import { html, nothing, type TemplateResult } from 'lit';
import { statusOf, type Memory, type Status } from '../../core/mastery.js';
import { crossIcon, icon, restartIcon, tickIcon } from '../../frame/icons.js';

/** The status of each item that the player has met. */
export type Statuses = ReadonlyMap<string, Status>;

export const STATUS_NAMES: Record<Status, string> = {
  known: 'Known',
  due: 'Due a check',
  learning: 'Learning',
  missed: 'Missed',
  new: 'Not met',
};

/** Every status has a shape as well as a colour. */
export const MARKS: Record<Status, TemplateResult | typeof nothing> = {
  known: tickIcon,
  due: restartIcon,
  learning: icon('M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z', true),
  missed: crossIcon,
  new: nothing,
};

export const WEAKEST_FIRST: readonly Status[] = ['missed', 'learning', 'due', 'known'];

export function statusesOf(memories: readonly Memory[], today: number): Statuses {
  return new Map(memories.map((memory) => [memory.item, statusOf(memory, today)]));
}

export function itemsWith(status: Status, statuses: Statuses): string[] {
  return [...statuses.keys()]
    .filter((item) => statuses.get(item) === status)
    .sort((first, second) => first.localeCompare(second, 'en', { numeric: true }));
}

/** A key, character or word, marked in its corner. */
export function tile(text: string, status: Status = 'new'): TemplateResult {
  return html`<span class="tile ${status}"><bdi>${text}</bdi>${MARKS[status]}</span>`;
}

/** The key to the marks, with how many items have each. */
export function tally(statuses: Statuses): TemplateResult {
  const entries = WEAKEST_FIRST.toReversed().map(
    (status) =>
      html`<li>
        <span class="cell ${status}">${MARKS[status]}</span>
        <b>${itemsWith(status, statuses).length}</b> ${STATUS_NAMES[status].toLowerCase()}
      </li>`,
  );
  return html`<ul class="tally">
    ${entries}
  </ul>`;
}

/** A chart's text equivalent. */
export function asList(
  title: string,
  statuses: Statuses,
  nameOf: (item: string) => string = String,
): TemplateResult {
  const groups = WEAKEST_FIRST.map((status) => {
    const names = itemsWith(status, statuses).map((item) => nameOf(item));
    return html`<dt>${STATUS_NAMES[status]}</dt>
      <dd>${names.join(', ') || 'None'}</dd>`;
  });
  return html`<details>
    <summary>${title} as a list</summary>
    <dl>${groups}</dl>
  </details>`;
}
