import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { isSound } from './schemas.js';
import { KEY_FIELDS, type Key, type Table, type Tables, type Writer } from './tables.js';

const VERSION = 1;
const TABLES = Object.keys(KEY_FIELDS) as Table[];

function upgrade(database: IDBPDatabase, oldVersion: number): void {
  if (oldVersion < 1)
    for (const table of TABLES) database.createObjectStore(table, { keyPath: KEY_FIELDS[table] });
}

/** A damaged record reads as if it were not there, so it costs nothing but itself. */
function recordsIn(transaction: IDBPTransaction<unknown, Table[], 'readwrite'>): Writer {
  return {
    async get<Name extends Table>(table: Name, key: Key): Promise<Tables[Name] | undefined> {
      const record: unknown = await transaction.objectStore(table).get(key);
      return isSound(table, record) ? record : undefined;
    },
    async list<Name extends Table>(table: Name, prefix: Key): Promise<Tables[Name][]> {
      // An array sorts after every string, so this range holds each key that begins with the prefix.
      const records: unknown[] = await transaction
        .objectStore(table)
        .getAll(IDBKeyRange.bound(prefix, [...prefix, []]));
      return records.filter((record) => isSound(table, record));
    },
    put: async (table: Table, record: unknown): Promise<void> =>
      void (await transaction.objectStore(table).put(record)),
    delete: (table: Table, key: Key): Promise<void> => transaction.objectStore(table).delete(key),
  };
}

/** IndexedDB, with a connection that is opened when needed and replaced when it breaks. */
export class Database {
  #connection?: Promise<IDBPDatabase>;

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
      const transaction = (await this.#connection).transaction(TABLES, mode as 'readwrite');
      const working = work(recordsIn(transaction)).catch((error: unknown) => {
        transaction.abort();
        throw error;
      });
      // On a full disk each `put` succeeds and only `done` fails.
      const [answer] = await Promise.all([working, transaction.done]);
      return answer;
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
    this.#connection = undefined;
  }
}
