import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Text } from '../../core/message.js';
import { plusIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import { giveHomework, setHomework } from '../../storage/homework-changes.js';
import { readGivenHomework, readSetHomework, type HomeworkResults } from '../../storage/homework.js';
import { readPlayers } from '../../storage/players.js';
import type { Change } from '../../storage/store.js';
import type { Homework } from '../../storage/tables.js';
import { Deletions, deletionStyles } from '../deletions.js';
import { household } from '../household.js';
import { routesIn } from '../links/packing.js';
import { problemNote } from '../lists/problem.js';
import { pageWording } from '../page-wording.js';
import { page, pageStyles } from '../page.js';
import { linkTo } from '../router.js';
import { Stored } from '../stored.js';
import { wording as app } from '../wording.js';
import { childWording } from './child-wording.js';
import { handInLink } from './current.js';
import { summary, summaryStyles } from './summary.js';
import { wording } from './wording.js';

/** All the homework on this device: what its children have been given, and what it has set for a class. */
@customElement('teachers-page')
export class TeachersPage extends LitElement {
  static override styles = [
    pageStyles,
    summaryStyles,
    deletionStyles,
    css`
      .card.deleted {
        position: sticky;
        bottom: calc(env(safe-area-inset-bottom) + 0.5em);
      }
    `,
  ];

  @state() private problem: Text = '';
  readonly #found = new Stored(this, async (records) => {
    const given = await Promise.all(
      (await readPlayers(records)).map(({ id }) => readGivenHomework(records, id)),
    );
    return {
      given: given.flat().sort((first, second) => second.homework.day.localeCompare(first.homework.day)),
      set: await readSetHomework(records),
    };
  });
  readonly #deletions = new Deletions(this);

  #follow({ value }: HTMLInputElement): void {
    const [route] = routesIn(value, ['homework']);
    this.problem = route || !value.trim() ? '' : wording.notALink;
    if (route) location.hash = `#/${route}`;
  }

  #deleteButton({ title }: Homework, change: (isRemoved: boolean) => Change): TemplateResult {
    const remove = (): void => {
      this.#deletions.forget();
      void this.#deletions.make(title, change(true), change(false));
    };
    return html`<button class="button" @click=${remove}>${t(pageWording.delete)}</button>`;
  }

  #setCard(homework: Homework): unknown {
    const card = html`<section class="card">
      ${summary(homework)}
      <div class="row">
        <a class="button" href=${linkTo('share-homework', { id: homework.id })}>${t(wording.show)}</a>
        ${this.#deleteButton(homework, (isRemoved) => setHomework(homework, Date.now(), isRemoved))}
      </div>
    </section>`;
    return keyed(homework.id, card);
  }

  #givenCard(results: HomeworkResults): unknown {
    const { homework, tasks, isDone } = results;
    const { player, title, id } = homework;
    const heading = wording.whose({ name: household.playerWith(player).name, title });
    const handIn = html`<a class="button ${isDone ? 'main' : ''}" href=${handInLink(results)}
      >${t(childWording.handIn)}</a
    >`;
    const card = html`<section class="card">
      ${summary(homework, { heading, results: tasks })}
      <div class="row">
        ${tasks.some(({ done }) => done > 0) ? handIn : nothing}
        ${this.#deleteButton(homework, (isRemoved) => giveHomework(player, homework, Date.now(), isRemoved))}
      </div>
    </section>`;
    return keyed(`${player} ${id}`, card);
  }

  protected override render(): TemplateResult {
    const { given = [], set = [] } = this.#found.value ?? {};
    const forClass = html`<section class="card">
        <h2>${t(wording.forClass)}</h2>
        <p class="note">${t(wording.aboutClass)}</p>
        <div class="row">
          <a class="button main" href="#/set-homework">${plusIcon}${t(wording.set)}</a>
          <a class="button" href="#/class">${t(wording.classTable)}</a>
        </div>
      </section>
      ${set.map((homework) => this.#setCard(homework))}`;
    const forChildren = html`<section class="card">
        <h2>${t(wording.forChildren)}</h2>
        <label class="field"
          >${t(wording.paste)}
          <input
            inputmode="url"
            autocomplete="off"
            @input=${({ target }: Event): void => this.#follow(target as HTMLInputElement)}
        /></label>
        ${problemNote(this.problem)}
      </section>
      ${given.map((results) => this.#givenCard(results))}`;
    return page(app.homework, this.#found.value && [forClass, forChildren, this.#deletions.draw()]);
  }
}
