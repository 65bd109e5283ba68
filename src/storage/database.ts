import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { isValid } from './schemas.js';
import type { Writer } from './store.js';
import { KEY_FIELDS, keyOf, type Key, type Table, type Tables } from './tables.js';

const VERSION = 2;
/** A long history is read this many records at a time, so that the page can draw in between. */
const PAGE = 1000;
const TABLES = Object.keys(KEY_FIELDS) as Table[];

/** Adds the tables that are missing. Old records are converted later, by code that a new device never loads. */
function upgrade(database: IDBPDatabase, oldVersion: number): void {
  for (const table of TABLES) {
    if (database.objectStoreNames.contains(table)) continue;
    const store = database.createObjectStore(table, { keyPath: KEY_FIELDS[table] });
    if (oldVersion && table === 'marks') void store.put({ kind: 'migration', id: '1', other: '', count: 1 });
  }
}

/** A damaged record reads as if it were not there, so it costs nothing but itself. */
function recordsIn(transaction: IDBPTransaction<unknown, Table[], 'readwrite'>): Writer {
  return {
    async get<Name extends Table>(table: Name, key: Key): Promise<Tables[Name] | undefined> {
      const record: unknown = await transaction.objectStore(table).get(key);
      return isValid(table, record) ? record : undefined;
    },
    async list<Name extends Table>(table: Name, prefix: Key): Promise<Tables[Name][]> {
      const found: Tables[Name][] = [];
      for (let from = prefix; ;) {
        // An array sorts after every string, so this range holds each key that begins with the prefix.
        const range = IDBKeyRange.bound(from, [...prefix, []], from !== prefix);
        const page: unknown[] = await transaction.objectStore(table).getAll(range, PAGE);
        found.push(...page.filter((record) => isValid(table, record)));
        if (page.length < PAGE) return found;
        from = keyOf(table, page.at(-1) as Tables[Name]);
      }
    },
    put: async (table: Table, record: unknown): Promise<void> =>
      void (await transaction.objectStore(table).put(record)),
    delete: (table: Table, key: Key): Promise<void> => transaction.objectStore(table).delete(key),
  };
}

async function run<Answer>(
  connection: IDBPDatabase,
  mode: IDBTransactionMode,
  work: (records: Writer) => Promise<Answer>,
): Promise<Answer> {
  const transaction = connection.transaction(TABLES, mode as 'readwrite');
  const working = work(recordsIn(transaction)).catch((error: unknown) => {
    transaction.abort();
    throw error;
  });
  // On a full disk each `put` succeeds and only `done` fails.
  const [answer] = await Promise.all([working, transaction.done]);
  return answer;
}

/** If this fails, as on a full disk, the old records can still be read, and the next connection tries again. */
async function migrateIfOld(connection: IDBPDatabase): Promise<void> {
  if (await connection.get('marks', ['migration', '1', '']))
    await run(connection, 'readwrite', (await import('./migration.js')).migrate);
}

/** IndexedDB, with a connection that is opened when needed and replaced when it breaks. */
export class Database {
  #connection?: Promise<IDBPDatabase>;
  #migration?: Promise<void>;

  constructor(private readonly name: string) {}

  /** Runs `work` in one transaction, and resolves once that has been committed. */
  async transact<Answer>(
    mode: IDBTransactionMode,
    work: (records: Writer) => Promise<Answer>,
  ): Promise<Answer> {
    // iOS drops connections in the background, and a new one then works.
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  async #attempt<Answer>(
    mode: IDBTransactionMode,
    work: (records: Writer) => Promise<Answer>,
  ): Promise<Answer> {
    try {
      this.#connection ??= openDB(this.name, VERSION, {
        upgrade,
        // Left open, this tab would block a newer version's upgrade for ever.
        blocking: (): void => this.disconnect(),
      });
      const connection = await this.#connection;
      await (this.#migration ??= migrateIfOld(connection).catch(() => undefined));
      return await run(connection, mode, work);
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  /** The next transaction opens a new connection. */
  disconnect(): void {
    this.#connection?.then(
      (connection) => connection.close(),
      () => undefined,
    );
    this.#connection = this.#migration = undefined;
  }
}
