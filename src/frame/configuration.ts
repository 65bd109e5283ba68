import { hash } from '../core/random.js';
import { GUEST } from '../storage/tables.js';
import type { Game, Mode } from './game.js';
import { flag, oneOf, type Choice, type GameOptions, type Option } from './options.js';

export type Values = GameOptions & Record<string, unknown>;
export type AnyOption = Option<unknown, Values>;
export type AnyGame = Game<GameOptions>;

/** The attributes that say how an element is used, rather than how its game is played. */
export interface Usage {
  player: string;
  sound: 'on' | 'off';
  seed: string;
  noSave: boolean;
  practise: string[];
}

function text(label: string, fallback: string): AnyOption {
  const parse = (given: unknown): string => String(given).trim() || fallback;
  return { label, allowed: 'any text', byDefault: (): string => fallback, parse };
}

const USAGE: Record<keyof Usage, AnyOption> = {
  player: text('Player', GUEST),
  seed: text('Seed', ''),
  noSave: flag({ label: 'No saving' }),
  sound: oneOf({
    label: 'Sound',
    choices: [
      { value: 'off', label: 'Off' },
      { value: 'on', label: 'On' },
    ],
  }),
  practise: {
    label: 'Practise',
    allowed: 'items separated by commas',
    byDefault: (): string[] => [],
    parse(given: unknown): string[] {
      // A lone comma is the comma key.
      const items: unknown[] = Array.isArray(given)
        ? given
        : given === ','
          ? [given]
          : String(given).split(',');
      return items.map((item) => String(item).trim()).filter(Boolean);
    },
  },
};

export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Long values, such as a list of words, are named by their hash. */
function nameOf(entries: [string, unknown][]): string {
  const short = (value: unknown): string =>
    typeof value === 'object' ? hash(JSON.stringify(value)).toString(36) : `${value as string}`;
  return new URLSearchParams(entries.map(([name, value]) => [name, short(value)]).sort()).toString();
}

/** Settles each option: an attribute beats a saved setting, which beats the default. */
export class Configuration {
  readonly declared: Record<string, AnyOption>;
  readonly #given = new Map<string, unknown>();
  readonly #unchecked = new Set<string>();

  constructor(game: AnyGame) {
    const choices = Object.entries<Mode<GameOptions>>(game.modes).map(([value, { label, picture }]) => ({
      value,
      label,
      picture,
    }));
    const mode = oneOf({ label: 'Game', featured: true, choices: choices as [Choice<string>] });
    this.declared = { mode, ...game.options };
  }

  get usage(): Usage {
    return this.#resolve(USAGE, {}) as unknown as Usage;
  }

  /** Names what the page has fixed. */
  get slot(): string {
    const fixed = Object.entries({
      ...this.options({}),
      seed: this.usage.seed,
      practise: this.usage.practise,
    });
    return nameOf(fixed.filter(([name]) => this.isGiven(name)));
  }

  give(name: string, value: unknown): void {
    if (value === null || value === undefined) this.#given.delete(name);
    else this.#given.set(name, value);
    this.#unchecked.add(name);
  }

  isGiven(name: string): boolean {
    return this.#given.has(name);
  }

  options(settings: Record<string, unknown>): Values {
    const values = this.#resolve(this.declared, settings);
    if (this.#idleAttributes(values) === 0) return values;
    // `tables="7"` must not be cancelled by a saved choice of adding: take the first choice that uses it.
    for (const [name, { control }] of Object.entries(this.declared)) {
      for (const { value } of control?.kind === 'one' ? control.choices : []) {
        const better = { ...settings, [name]: value };
        if (this.#idleAttributes(this.#resolve(this.declared, better)) < this.#idleAttributes(values))
          return this.options(better);
      }
    }
    return values;
  }

  /** The options that the set-up panel shows, less any choice that would cancel an attribute. */
  offered(values: Values): [string, AnyOption][] {
    return this.#applying(values).flatMap(([name, option]): [string, AnyOption][] => {
      const { control } = option;
      if (!control || this.isGiven(name)) return [];
      if (control.kind !== 'one') return [[name, option]];
      const choices = control.choices.filter(
        ({ value }) => this.#idleAttributes({ ...values, [name]: value }) <= this.#idleAttributes(values),
      );
      return choices.length > 1 ? [[name, { ...option, control: { ...control, choices } }]] : [];
    });
  }

  /** Names the options under which scores are compared. Defaults are left out, so a new option splits no best. */
  contest(values: Values, practise: readonly string[]): string {
    const changed = this.#applying(values)
      .filter(
        ([name, option]) =>
          name === 'mode' || JSON.stringify(values[name]) !== JSON.stringify(option.byDefault(values)),
      )
      .map(([name]): [string, unknown] => [name, values[name]]);
    const { seed } = this.usage;
    if (seed) changed.push(['seed', seed.toLowerCase()]);
    if (practise.length > 0) changed.push(['practise', true]);
    return nameOf(changed);
  }

  /** A message for each value given since the last call that is not allowed. */
  takeComplaints(): string[] {
    const all: Record<string, AnyOption | undefined> = { ...USAGE, ...this.declared };
    const invalid = [...this.#unchecked].filter(
      (name) => this.isGiven(name) && all[name]?.parse(this.#given.get(name)) === undefined,
    );
    this.#unchecked.clear();
    return invalid.map((name) => {
      const value = JSON.stringify(this.#given.get(name)).slice(0, 80);
      return `${attributeOf(name)}=${value} is not allowed, so the default is used. Use ${all[name]?.allowed}.`;
    });
  }

  /** How many of the given attributes would have no effect under these options. */
  #idleAttributes(values: Values): number {
    return Object.entries(this.declared).filter(
      ([name, option]) => this.isGiven(name) && option.applies?.(values) === false,
    ).length;
  }

  #applying(values: Values): [string, AnyOption][] {
    return Object.entries(this.declared).filter(([, option]) => option.applies?.(values) ?? true);
  }

  #resolve(declared: Record<string, AnyOption>, settings: Record<string, unknown>): Values {
    const values = {} as Values;
    for (const [name, option] of Object.entries(declared)) {
      const raw = this.#given.get(name) ?? settings[name];
      values[name] = (raw === undefined ? undefined : option.parse(raw)) ?? option.byDefault(values);
    }
    return values;
  }
}
