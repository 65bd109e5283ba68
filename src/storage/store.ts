import type { Key, Table, Tables } from './tables.js';

export interface Reader {
  get<Name extends Table>(table: Name, key: Key): Promise<Tables[Name] | undefined>;
  /** The records whose keys begin with `prefix`. */
  list<Name extends Table>(table: Name, prefix: Key): Promise<Tables[Name][]>;
}

export interface Writer extends Reader {
  put<Name extends Table>(table: Name, record: Tables[Name]): Promise<void>;
  delete(table: Table, key: Key): Promise<void>;
}

export type Query<Answer> = (records: Reader) => Promise<Answer>;

/** One transaction. It may be tried again, so running it twice must equal running it once. */
export interface Change {
  /** A waiting change is replaced by a later one with the same topic. */
  topic: string;
  apply(this: void, records: Writer): Promise<void>;
  /** Called once the change would outlive the page. */
  committed?(): void;
}

/** Where records live. Neither call fails or hangs, whatever the device does. */
export interface Store {
  read<Answer>(query: Query<Answer>): Promise<Answer>;
  write(change: Change): void;
  /** True while what is written would not outlive the page. */
  readonly failing: boolean;
  /** Calls back when `failing` changes or a slow database has answered at last, until the signal aborts. */
  watch(listener: () => void, signal: AbortSignal): void;
}
