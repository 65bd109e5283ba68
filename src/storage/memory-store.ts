import { MemoryRecords } from './memory-records.js';
import type { Change, Query, Store } from './store.js';

/** The store behind `no-save`: it lasts as long as its element and never touches the device. */
export class MemoryStore implements Store {
  readonly failing = false;
  readonly #records = new MemoryRecords();
  #written: Promise<void> = Promise.resolve();

  read<Answer>(query: Query<Answer>): Promise<Answer> {
    return this.#written.then(() => query(this.#records));
  }

  write(change: Change): void {
    this.#written = this.#written.then(() => change.apply(this.#records));
  }

  watch(): void {
    // Memory never starts or stops failing.
  }
}
