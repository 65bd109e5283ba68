import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { vars } from '../../frame/directives.js';
import type { Poster } from '../../frame/game.js';
import { icon, playIcon, plusIcon, soundOnIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import { deleteList, readLists, saveList } from '../../storage/lists.js';
import type { WordList } from '../../storage/tables.js';
import { isAhead } from '../../storage/weeks.js';
import { confirmDeletion } from '../confirm.js';
import { Deletions, deletionStyles } from '../deletions.js';
import { passGate } from '../gate/gate.js';
import { lock } from '../gate/lock.js';
import { tileStyles } from '../home/tile.js';
import { pageWording } from '../page-wording.js';
import { noneFound, page, pageStyles } from '../page.js';
import { posterPicture } from '../poster-picture.js';
import { linkTo } from '../router.js';
import { Stored } from '../stored.js';
import { dateOf } from '../week/days.js';
import { wording as weekWording } from '../week/wording.js';
import { wording as appWording } from '../wording.js';
import { gamesFor, isChinese, listGames } from './games.js';
import { shelfStyles } from './styles.js';
import { wording } from './wording.js';

const WORDS_SHOWN = 12;

const editIcon = icon('m4 20 1-5L16 4l4 4L9 19z');
const shareIcon = icon('M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7');
const dayIcon = icon('M4 6h16v14H4zm0 5h16M8 3v4m8-4v4');
const deleteIcon = icon('M4 7h16M9.5 4h5M6.5 7l1 13h9l1-13');

const welcome = html`<section class="card welcome">
  <div class="games" aria-hidden="true">
    ${listGames.map(({ picture, colour }) => html`<span class="tile" ${vars({ colour })}><span class="picture">${posterPicture(picture)}</span></span>`)}
  </div>
  <h2>${t(wording.welcome)}</h2>
  <p>${t(wording.aboutLists)}</p>
  <p class="note">${t(wording.staysHere)}</p>
</section>`;

function playTile({ tag, title, colour, picture, hasWeeks }: Poster, { id, name }: WordList): TemplateResult {
  return html`<a
    class="tile"
    href=${linkTo(tag, { list: id, ...(hasWeeks && { mode: 'spell' }) })}
    aria-label=${t(wording.playIn({ name, game: title }))}
    ${vars({ colour })}
  >
    <span class="picture">${posterPicture(picture)}</span>
    <span class="name">${playIcon}${t(title)}</span>
  </a>`;
}

function weekLinks(id: string): TemplateResult {
  return html`<div class="chips">
    <a class="chip" href=${linkTo('week', { id })}>${dayIcon}<span>${t(wording.testDay)}</span></a>
    <a class="chip" href=${linkTo('week', { id, record: '' })}
      >${soundOnIcon}<span>${t(wording.record)}</span></a
    >
  </div>`;
}

@customElement('lists-page')
export default class ListsPage extends LitElement {
  static override styles = [pageStyles, tileStyles, shelfStyles, deletionStyles];

  readonly #lists = new Stored(this, readLists);
  readonly #weeks = new Stored(this, (records) => records.list('weeks', []));
  readonly #deletions = new Deletions(this);

  async #delete(list: WordList): Promise<void> {
    const { id, name } = list;
    lock.isOpen = await passGate(this);
    if (
      lock.isOpen &&
      (await confirmDeletion(this, wording.confirmDeletion({ name }), wording.aboutDeletion))
    )
      await this.#deletions.make(name, deleteList(id), saveList(list));
  }

  #card(list: WordList, place: number): TemplateResult {
    const { id, name, entries } = list;
    const words = entries.slice(0, WORDS_SHOWN).map(({ word }) => word);
    const weeks = this.#weeks.value?.filter((week) => week.list === id && isAhead(week)) ?? [];
    const [nextTest] = weeks.map(({ testDay }) => testDay).sort();
    return html`<section class="card list" aria-labelledby="list-${place}">
      <header>
        <h2 id="list-${place}"><bdi>${name}</bdi></h2>
        <p class="note">${t(wording.contents({ count: entries.length, words }))}</p>
        ${nextTest ? html`<p><b>${t(weekWording.testOn({ day: dateOf(nextTest) }))}</b></p>` : nothing}
      </header>
      <div class="games">${gamesFor(entries).map((poster) => playTile(poster, list))}</div>
      ${isChinese(entries) ? nothing : weekLinks(id)}
      <div class="chips">
        <a class="chip" href=${linkTo('edit-list', { id })}>${editIcon}<span>${t(wording.edit)}</span></a>
        <a class="chip" href=${linkTo('share-list', { id })}>${shareIcon}<span>${t(wording.share)}</span></a>
        <button class="chip" @click=${(): void => void this.#delete(list)}>
          ${deleteIcon}<span>${t(pageWording.delete)}</span>
        </button>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const lists = this.#lists.value;
    return page(
      appWording.lists,
      html`${this.#deletions.draw()}${lists?.length === 0 ? noneFound('lists', welcome) : nothing}
        <a class="button main" href="#/edit-list">${plusIcon}${t(wording.newList)}</a>
        ${lists?.some(({ entries }) => !isChinese(entries)) ? html`<p class="card note">${t(wording.aboutTestDay)}</p>` : nothing}
        <div class="shelf">${lists?.map((list, place) => this.#card(list, place))}</div>`,
    );
  }
}
