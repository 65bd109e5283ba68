import { withRound, type RoundRecord } from '../../core/summary.js';
import { deviceStore } from '../../storage/device-store.js';
import { MemoryStore } from '../../storage/memory-store.js';
import { prefer } from '../../storage/preferences.js';
import { emptyProfile, readProfile, saveSettings, type Profile } from '../../storage/profile.js';
import { finishRound, signRound } from '../../storage/rounds.js';
import type { Store } from '../../storage/store.js';
import type { Owner, SavedRound, Settings, Traits } from '../../storage/tables.js';
import { traitsOf } from '../../storage/traits.js';
import { settingsFor, type AnyGame, type Configuration, type Values } from '../configuration.js';
import { languageOf } from '../text.js';
import type { Host } from './connection.js';

/** The current player's stored profile. A change shows at once and is written behind. */
export class ProfileController {
  data: Profile;
  /** The latest round whose result is safely on the device. */
  lastSaved = '';
  readonly #memoryStore = new MemoryStore();
  #changes = 0;

  constructor(
    private readonly host: Host,
    private readonly game: AnyGame,
    private readonly configuration: Configuration,
  ) {
    this.data = emptyProfile(this.owner);
  }

  get owner(): Owner {
    return { player: this.configuration.usage.player, game: this.game.identity.tag };
  }

  get store(): Store {
    return this.configuration.usage.noSave ? this.#memoryStore : deviceStore;
  }

  /** Where this element's round is saved. An `id` keeps it apart from an identical element. */
  get saveKey(): string {
    const { id } = this.host;
    return id ? `${this.configuration.saveKey}#${id}` : this.configuration.saveKey;
  }

  get traits(): Traits {
    const { settings, players, preferences } = this.data;
    return traitsOf(settings.player, players, preferences);
  }

  /** The options for the next round. */
  get options(): Values {
    const chosen = {
      ...this.game.optionsForLanguage?.(languageOf(this.host)),
      ...this.data.settings.options,
    };
    return this.configuration.options(settingsFor(this.game, this.traits.year, chosen));
  }

  forget(): void {
    this.#update(emptyProfile(this.owner));
  }

  async load(): Promise<void> {
    const changesBefore = this.#changes;
    const { owner, saveKey, configuration } = this;
    const profile = await this.store.read((records) =>
      readProfile(records, owner, saveKey, configuration.saveKey),
    );
    // What was read is out of date if something was changed in the meantime.
    if (changesBefore !== this.#changes) return this.load();
    this.data = profile;
    this.host.requestUpdate();
  }

  choose(name: string, value: unknown): void {
    this.#saveSettings({ options: this.configuration.withChoice(this.data.settings.options, name, value) });
  }

  setSound(sound: boolean): void {
    this.#update({ preferences: { ...this.data.preferences, sound } });
    this.store.write(prefer({ sound }));
  }

  finish(saved: SavedRound, round: RoundRecord): void {
    this.#update({ summary: withRound(this.data.summary, round), saved: undefined });
    const committed = (): void => {
      this.lastSaved = round.id;
      this.host.requestUpdate();
    };
    this.store.write({ ...finishRound(saved, round), committed });
    void this.load();
  }

  sign(round: RoundRecord, signature: string): void {
    this.#saveSettings({ signature });
    this.store.write(signRound(round, signature));
    void this.load();
  }

  #saveSettings(changes: Partial<Settings>): void {
    this.#update({ settings: { ...this.data.settings, ...changes } });
    this.store.write(saveSettings(this.data.settings));
  }

  #update(changes: Partial<Profile>): void {
    this.#changes++;
    this.data = { ...this.data, ...changes };
    this.host.requestUpdate();
  }
}
