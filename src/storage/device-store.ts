import { Database } from './database.js';
import { MemoryRecords } from './memory-records.js';
import { readPreferences } from './preferences.js';
import type { Change, Query, Reader, Store, Writer } from './store.js';
import type { Key, Table, Tables } from './tables.js';

/** How long play waits for the database before going on without it. */
const PATIENCE_MS = 700;
/** A busy phone can be slower than that and still be saving, so it is not called a failure until now. */
const HANG_MS = 3000;

/** Copies whatever is read into `copy`. History is left out: it is large, and play never needs it. */
function copying(records: Reader, copy: Writer): Reader {
  const keep = async <Name extends Table>(table: Name, record: Tables[Name]): Promise<void> => {
    if (table !== 'rounds') await copy.put(table, record);
  };
  return {
    async get<Name extends Table>(table: Name, key: Key): Promise<Tables[Name] | undefined> {
      const record = await records.get(table, key);
      if (record) await keep(table, record);
      return record;
    },
    async list<Name extends Table>(table: Name, prefix: Key): Promise<Tables[Name][]> {
      const found = await records.list(table, prefix);
      for (const record of found) await keep(table, record);
      return found;
    },
  };
}

/**
 * The database, made safe to depend on. Changes wait in memory until they are committed, and a
 * read sees them laid over the database or, if that fails or hangs, over what was last read.
 */
export class DeviceStore extends EventTarget implements Store {
  failing = false;
  readonly #waiting = new Map<string, Change>();
  readonly #lastRead = new MemoryRecords();
  #flushing = false;
  /** True from a read that ran out of patience until the database next answers. */
  #hanging = false;
  #failure?: AbortController;

  constructor(private readonly database: Database) {
    super();
  }

  /** For history, which can take seconds. Unlike `read`, it waits, and fails if the database does. */
  async readPatiently<Answer>(query: Query<Answer>): Promise<Answer> {
    const answer = await this.database.transact('readonly', (records) =>
      this.#answer(query, copying(records, this.#lastRead)),
    );
    // Those who went on without the database must read again.
    const wasLate = this.#hanging && !this.failing;
    this.#hanging = false;
    if (wasLate) this.dispatchEvent(new Event('change'));
    void this.#flush();
    return answer;
  }

  read<Answer>(query: Query<Answer>): Promise<Answer> {
    return new Promise((resolve) => {
      const goOn = (): void => resolve(this.#answer(query, this.#lastRead));
      const giveUp = (): void => {
        this.#startAfresh();
        this.#setFailing(true);
        goOn();
      };
      const losePatience = (): void => {
        this.#hanging = true;
        goOn();
      };
      const timers = [setTimeout(losePatience, PATIENCE_MS), setTimeout(giveUp, HANG_MS)];
      // Opening a game takes several reads in turn, and only the first may keep a child waiting.
      if (this.#hanging) goOn();
      void this.readPatiently(query)
        .then(resolve, giveUp)
        .finally(() => timers.forEach((timer) => clearTimeout(timer)));
    });
  }

  write(change: Change): void {
    this.#waiting.delete(change.topic);
    this.#waiting.set(change.topic, change);
    // One move can write several times, and they can share a transaction.
    queueMicrotask(() => (this.failing ? this.#retry() : void this.#flush()));
  }

  /** For a change that a person waits for: it is made whole now, or fails and is not made at all. */
  writeNow(apply: Change['apply']): Promise<void> {
    return this.database.transact('readwrite', apply);
  }

  watch(listener: () => void, signal: AbortSignal): void {
    this.addEventListener('change', listener, { signal });
  }

  async #answer<Answer>(query: Query<Answer>, records: Reader): Promise<Answer> {
    const overlay = new MemoryRecords(records);
    for (const change of [...this.#waiting.values()]) await change.apply(overlay);
    return query(overlay);
  }

  async #flush(): Promise<void> {
    if (this.#flushing) return;
    this.#flushing = true;
    try {
      while (this.#waiting.size > 0) await this.#commit();
      if (this.failing) this.#hanging = false;
      this.#setFailing(false);
    } catch {
      // The changes go on waiting; the next read, write or retry sends them again.
      this.#setFailing(true);
    }
    this.#flushing = false;
  }

  async #commit(): Promise<void> {
    const changes = await this.database.transact('readwrite', async (records) => {
      // Taken only now: a try that was given up may still get through, and must not undo a later one.
      const waiting = [...this.#waiting.values()];
      for (const change of waiting) await change.apply(records);
      return waiting;
    });
    for (const change of changes) {
      if (this.#waiting.get(change.topic) === change) this.#waiting.delete(change.topic);
      change.committed?.();
    }
  }

  /** Whatever hangs may never end, so the next try does not wait behind it. */
  #startAfresh(): void {
    this.database.disconnect();
    this.#flushing = false;
  }

  #retry(): void {
    // A page that is closing has no time to read first.
    if (this.#waiting.size > 0) void this.#flush();
    // Only a read notices a hang, or that the database is back when nothing waits.
    void this.read(readPreferences);
  }

  /** No timer does this, so that no script runs while nobody plays. */
  #retryOnComingAndGoing(): void {
    const { signal } = (this.#failure = new AbortController());
    const retry = (): void => {
      this.#startAfresh();
      this.#retry();
    };
    document.addEventListener('visibilitychange', retry, { signal });
    addEventListener('pagehide', retry, { signal });
  }

  #setFailing(failing: boolean): void {
    if (failing === this.failing) return;
    this.failing = failing;
    if (failing) this.#retryOnComingAndGoing();
    else this.#failure?.abort();
    this.dispatchEvent(new Event('change'));
  }
}

/** Shared by the app and every element on the page. It opens nothing until it is used. */
export const deviceStore = new DeviceStore(new Database('backseat-arcade'));
