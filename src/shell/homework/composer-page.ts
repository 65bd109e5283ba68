import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Message, Text } from '../../core/message.js';
import { crossIcon, plusIcon } from '../../frame/icons.js';
import { languageOf, t } from '../../frame/text.js';
import { setHomework } from '../../storage/homework-changes.js';
import { newId } from '../../storage/ids.js';
import { readLists } from '../../storage/lists.js';
import type { Homework, HomeworkTask, WordList } from '../../storage/tables.js';
import { actionBarStyles } from '../action-bar.js';
import { household } from '../household.js';
import { LONGEST_NAME } from '../lists/link.js';
import { refusingTooMuch } from '../lists/paste.js';
import { messageOf, problemNote } from '../lists/problem.js';
import { ListError } from '../lists/reading/limits.js';
import { page, pageStyles } from '../page.js';
import { router } from '../router.js';
import { readFully } from '../stored.js';
import { dayAfter, isDay, nextFriday } from '../week/days.js';
import { DraftTask } from './draft.js';
import { linkFor, MOST } from './link.js';
import type { Offer } from './offers.js';
import { taskFields } from './task-fields.js';
import { wording } from './wording.js';

function headingIn(form: HTMLFormElement): Pick<Homework, 'title' | 'day'> {
  const fields = new FormData(form);
  const [title = '', day = ''] = ['title', 'day'].map((field) => (fields.get(field) as string).trim());
  return { title, day };
}

/** Homework that was left before its link was made, so that a stray Back loses nothing. */
let unfinished: { title: string; day: string; tasks: DraftTask[] } | undefined;

/** Where a teacher puts homework together. */
@customElement('set-homework')
export class ComposerPage extends LitElement {
  static override styles = [
    pageStyles,
    actionBarStyles,
    css`
      :host {
        --column: 32em;
        scroll-padding-block: 5em 6em;
      }
      form {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.9em;
      }
      .card .row {
        justify-content: space-between;
      }
      .pair {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5em), 1fr));
        gap: 0.7em;
      }
      .note,
      .problem {
        overflow-wrap: anywhere;
      }
      .problem {
        width: 100%;
      }
      .action-bar .button {
        flex: auto;
      }
    `,
  ];

  @state() private tasks: DraftTask[] = [];
  @state() private problem: Text = '';
  #lists: WordList[] = [];
  /** Made once, so that a double tap sets one homework. */
  readonly #id = newId();
  readonly #left = unfinished;
  #isSet = false;

  constructor(private readonly offers: readonly Offer[]) {
    super();
    void readFully(readLists).then((lists) => {
      this.#lists = lists;
      this.tasks = this.#left?.tasks ?? [];
      for (const task of this.tasks) task.reopen(offers, lists);
      if (this.tasks.length === 0) this.#addTask();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const form = this.renderRoot.querySelector('form');
    if (form) unfinished = this.#isSet ? undefined : { ...headingIn(form), tasks: this.tasks };
  }

  #addTask(): void {
    const offer = this.tasks.at(-1)?.offer ?? this.offers[0];
    if (offer) this.tasks = [...this.tasks, new DraftTask(offer, this.#lists)];
  }

  async #changeTasks(change: () => unknown): Promise<void> {
    change();
    this.problem = '';
    await this.updateComplete;
    // The button that had the focus may have gone.
    this.renderRoot.querySelector<HTMLElement>('section:last-of-type select')?.focus();
  }

  #taskAt(draft: DraftTask, place: number): HomeworkTask {
    try {
      return draft.toTask(languageOf(this));
    } catch (error) {
      throw new ListError(wording.inTask({ number: place + 1, problem: messageOf(error) }), { cause: error });
    }
  }

  /** The focus brings the field into view, from above the tasks. */
  #refuse(field: string, problem: Message): never {
    this.renderRoot.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
    throw new ListError(problem);
  }

  #homeworkIn(form: HTMLFormElement): Homework {
    const { title, day } = headingIn(form);
    if (!title) this.#refuse('title', wording.noTitle);
    if ([...title].length > LONGEST_NAME) this.#refuse('title', wording.longTitle({ most: LONGEST_NAME }));
    if (!isDay(day) || day < dayAfter(0)) this.#refuse('day', wording.pickDay);
    return { id: this.#id, title, day, tasks: this.tasks.map((draft, place) => this.#taskAt(draft, place)) };
  }

  async #set(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      const homework = this.#homeworkIn(event.currentTarget as HTMLFormElement);
      // One that is too big for a link is refused here, while it can still be changed.
      await linkFor(homework);
      this.#isSet = true;
      await household.write(setHomework(homework, Date.now()));
      if (this.isConnected) router.replace(`share-homework?id=${homework.id}`);
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  #card(task: DraftTask, place: number): TemplateResult {
    const number = place + 1;
    const remove = html`<button
      type="button"
      class="button round"
      aria-label=${t(wording.removeTask({ number }))}
      @click=${(): void => void this.#changeTasks(() => (this.tasks = this.tasks.filter((other) => other !== task)))}
    >
      ${crossIcon}
    </button>`;
    return html`<section class="card" aria-labelledby="task-${number}">
      <div class="row">
        <h2 id="task-${number}">${t(wording.task({ number }))}</h2>
        ${this.tasks.length > 1 ? remove : nothing}
      </div>
      ${taskFields(task, this.offers)}
    </section>`;
  }

  #edited(): void {
    this.problem = '';
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const add = html`<button
      type="button"
      class="button"
      @click=${(): void => void this.#changeTasks(() => this.#addTask())}
    >
      ${plusIcon}${t(wording.addTask)}
    </button>`;
    // A menu's `input` comes before its `change`, and drawing between the two would put the old choice back.
    const typed = ({ target }: Event): unknown => target instanceof HTMLSelectElement || this.#edited();
    const form = html`<form
      novalidate
      @paste=${refusingTooMuch((problem) => (this.problem = problem))}
      @input=${typed}
      @change=${({ target }: Event): unknown => target instanceof HTMLSelectElement && this.#edited()}
      @submit=${(event: SubmitEvent): void => void this.#set(event)}
    >
      <div class="card">
        <label class="field"
          >${t(wording.title)}<input
            name="title"
            value=${this.#left?.title ?? ''}
            dir="auto"
            autocomplete="off"
            placeholder=${t(wording.titleHint)}
        /></label>
        <label class="field"
          >${t(wording.day)}<input
            name="day"
            type="date"
            min=${dayAfter(0)}
            value=${this.#left?.day ?? nextFriday()}
        /></label>
      </div>
      ${repeat(
        this.tasks,
        (task) => task,
        (task, place) => this.#card(task, place),
      )}
      ${this.tasks.length < MOST.tasks ? add : nothing}
      <div class="action-bar">
        ${problemNote(this.problem)}
        <button class="button main">${t(wording.makeLink)}</button>
      </div>
    </form>`;
    return page(wording.set, this.tasks.length > 0 ? form : nothing);
  }
}
