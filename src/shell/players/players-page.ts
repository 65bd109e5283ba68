import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { amountOf } from '../../core/wording.js';
import { newId } from '../../storage/ids.js';
import { addPlayer, changePlayer, deletePlayer, MOST_PLAYERS } from '../../storage/players.js';
import { GUEST, type Player } from '../../storage/tables.js';
import { confirmDeletion } from '../confirm.js';
import { household } from '../household.js';
import { page, pageStyles } from '../page.js';
import { Stored } from '../stored.js';
import { avatarOf, avatars } from './avatars.js';
import { playerForm, playerFormStyles, yearName } from './player-form.js';

function newPlayer(): Player {
  const isFree = (avatar: string): boolean => household.players.every((player) => player.avatar !== avatar);
  const joinedAt = Math.max(Date.now(), ...household.players.map((player) => player.joinedAt + 1));
  return { id: newId(), name: '', avatar: avatars.names.slice(1).find(isFree) ?? '', year: null, joinedAt };
}

@customElement('players-page')
export default class PlayersPage extends LitElement {
  static override styles = [
    pageStyles,
    playerFormStyles,
    css`
      :host {
        --column: 28em;
      }
      .card.player {
        grid-template-columns: 3em minmax(0, 1fr) auto;
        align-items: center;
        padding: 0.6em 0.9em;
        text-align: start;
      }
      .player bdi {
        display: block;
        font-size: 1.15em;
        overflow-wrap: anywhere;
      }
      .player .edit {
        color: var(--accent);
      }
    `,
  ];

  @state() private editing: Player | undefined = household.players.length === 0 ? newPlayer() : undefined;
  readonly #summaries = new Stored(this, (records) => records.list('summaries', []));

  #totalsOf(id: string): { rounds: number; stars: number } {
    const own = (this.#summaries.value ?? []).filter(({ player }) => player === id);
    return {
      rounds: own.reduce((sum, { won, lost }) => sum + won + lost, 0),
      stars: own.reduce((sum, { stars }) => sum + stars, 0),
    };
  }

  async #save(player: Player, keepGuestProgress: boolean): Promise<void> {
    const isNew = household.players.every(({ id }) => id !== player.id);
    this.editing = undefined;
    await household.write(isNew ? addPlayer(player, keepGuestProgress) : changePlayer(player));
    if (isNew) household.prefer({ player: player.id });
  }

  async #delete({ id, name }: Player): Promise<void> {
    const { rounds, stars } = this.#totalsOf(id);
    const loses = `${amountOf(rounds, 'rounds')}, ${amountOf(stars, 'stars')}, best scores, stickers, settings and saved rounds`;
    if (
      !(await confirmDeletion(
        this.renderRoot,
        `Delete ${name}?`,
        `Their ${loses} will go, and the record of what they know.`,
      ))
    )
      return;
    this.editing = undefined;
    await household.write(deletePlayer(id));
  }

  #form(player: Player): TemplateResult {
    const others = household.players.filter(({ id }) => id !== player.id);
    const exists = others.length < household.players.length;
    return playerForm({
      player,
      otherNames: others.map(({ name }) => name),
      offerGuestProgress: household.players.length === 0 && this.#totalsOf(GUEST).rounds > 0,
      save: (changed: Player, keep: boolean): void => void this.#save(changed, keep),
      actions: html`<button type="button" class="button" @click=${(): void => (this.editing = undefined)}>
          Cancel
        </button>
        ${exists ? html`<button type="button" class="button" @click=${(): void => void this.#delete(player)}>Delete</button>` : nothing}`,
    });
  }

  #list(): TemplateResult {
    const card = (player: Player): TemplateResult => {
      const facts = [
        player.year === null ? [] : yearName(player.year),
        amountOf(this.#totalsOf(player.id).stars, 'stars'),
      ];
      return html`<button class="card player" @click=${(): unknown => (this.editing = player)}>
        ${avatarOf(player)}
        <span><bdi>${player.name}</bdi> <span class="note">${facts.flat().join(' · ')}</span></span>
        <span class="edit">Edit</span>
      </button>`;
    };
    return html`${household.players.map(card)}
    ${
      household.players.length < MOST_PLAYERS
        ? html`<button class="button main" @click=${(): unknown => (this.editing = newPlayer())}>
            Add a player
          </button>`
        : html`<p class="note">There is room for ${MOST_PLAYERS} players. Delete one to add another.</p>`
    }`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('editing')) (this.renderRoot.querySelector('input') ?? this).focus();
  }

  protected override render(): TemplateResult {
    return page('Players', this.editing ? keyed(this.editing, this.#form(this.editing)) : this.#list());
  }
}
