import type { ReactiveControllerHost } from 'lit';
import { HOME_LANGUAGE } from '../core/languages.js';
import type { Text } from '../core/message.js';
import { whileConnected } from '../frame/controllers/connection.js';
import { isStill } from '../frame/motion.js';
import { deviceStore } from '../storage/device-store.js';
import { readPlayers } from '../storage/players.js';
import { DEFAULT_PREFERENCES, prefer, readPreferences } from '../storage/preferences.js';
import type { Change, Reader } from '../storage/store.js';
import { GUEST, type Player, type Preferences } from '../storage/tables.js';
import { traitsOf, wantsVoice } from '../storage/traits.js';
import { wording } from './wording.js';

export const guest: Player = { id: GUEST, name: 'Guest', avatar: '', year: null, joinedAt: 0 };

/** A child's name is their own, but the guest's is wording. */
export function nameOf({ id, name }: Pick<Player, 'id' | 'name'>): Text {
  return id === GUEST ? wording.guest : name;
}

export async function isUnused(records: Reader): Promise<boolean> {
  for (const table of ['players', 'summaries', 'saves', 'lists', 'journeys'] as const)
    if ((await records.list(table, [])).length > 0) return false;
  return true;
}

/** Every screen waits for this, so it searches the other tables only when it must. */
async function readHousehold(records: Reader): Promise<[Player[], Preferences, boolean]> {
  const [players, preferences] = await Promise.all([readPlayers(records), readPreferences(records)]);
  return [players, preferences, !players[0] && !preferences.guest && (await isUnused(records))];
}

/** Who plays on this device, whose turn it is, and the device's preferences. */
class Household extends EventTarget {
  players: Player[] = [];
  preferences = DEFAULT_PREFERENCES;
  #isUnused = false;
  #reading?: Promise<void>;

  get current(): Player {
    return this.playerWith(this.preferences.player);
  }

  playerWith(id: string): Player {
    return this.players.find((player) => player.id === id) ?? guest;
  }

  /** True until someone has given an age, skipped the question or stored anything. */
  get isNew(): boolean {
    return this.#isUnused && !this.preferences.guest && !deviceStore.failing;
  }

  /** Whether the app reads aloud to whoever's turn it is. */
  get speaks(): boolean {
    const { preferences } = this;
    return (
      preferences.sound &&
      !preferences.quiet &&
      wantsVoice(traitsOf(this.current.id, this.players, preferences))
    );
  }

  /** True when movement should be left out. */
  get still(): boolean {
    return isStill(this.preferences);
  }

  /** The language whose spelling the device teaches. */
  get spelling(): string {
    return this.preferences.spelling ?? HOME_LANGUAGE;
  }

  get audible(): boolean {
    return this.preferences.sound && !this.preferences.quiet;
  }

  /** A reading gives way to a later one, or it would undo for a moment what was chosen in between. */
  refresh(): Promise<void> {
    const reading = deviceStore.read(readHousehold).then((read): Promise<void> | undefined => {
      if (reading !== this.#reading) return this.#reading;
      [this.players, this.preferences, this.#isUnused] = read;
      this.dispatchEvent(new Event('change'));
      return undefined;
    });
    return (this.#reading = reading);
  }

  /** Writes a change, then has every screen read again. */
  write(change: Change): Promise<void> {
    deviceStore.write(change);
    return this.refresh();
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    void this.write(prefer(changes));
  }

  /** Calls back after each change, for as long as the host is on the page. */
  watch(host: ReactiveControllerHost, listener: () => void = (): void => host.requestUpdate()): void {
    whileConnected(host, (signal) => this.addEventListener('change', listener, { signal }));
  }
}

export const household = new Household();

deviceStore.addEventListener('change', () => void household.refresh());
