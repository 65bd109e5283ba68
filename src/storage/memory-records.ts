import type { Reader, Writer } from './store.js';
import { keyOf, type Key, type Table, type Tables } from './tables.js';

/** Ends without its bracket, so that a key's address starts with the address of each prefix. */
function address(table: Table, key: Key): string {
  return JSON.stringify([table, ...key]).slice(0, -1);
}

/** Records in memory. Given `beneath`, it is an overlay: it shows those too, and changes none. */
export class MemoryRecords implements Writer {
  /** Undefined marks a record that is known not to be there. */
  readonly #records = new Map<string, unknown>();

  constructor(private readonly beneath?: Reader) {}

  async get<Name extends Table>(table: Name, key: Key): Promise<Tables[Name] | undefined> {
    const at = address(table, key);
    if (!this.#records.has(at)) return this.beneath?.get(table, key);
    return this.#records.get(at) as Tables[Name] | undefined;
  }

  async list<Name extends Table>(table: Name, prefix: Key): Promise<Tables[Name][]> {
    const start = address(table, prefix);
    const beneath = (await this.beneath?.list(table, prefix)) ?? [];
    const own = [...this.#records].filter(([at, record]) => record && at.startsWith(start));
    return [
      ...beneath.filter((record) => !this.#records.has(address(table, keyOf(table, record)))),
      ...own.map(([, record]) => record as Tables[Name]),
    ];
  }

  put<Name extends Table>(table: Name, record: Tables[Name]): Promise<void> {
    this.#records.set(address(table, keyOf(table, record)), record);
    return Promise.resolve();
  }

  delete(table: Table, key: Key): Promise<void> {
    this.#records.set(address(table, key), undefined);
    return Promise.resolve();
  }
}
