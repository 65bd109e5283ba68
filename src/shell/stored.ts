import type { ReactiveControllerHost } from 'lit';
import { deviceStore } from '../storage/device-store.js';
import type { Query } from '../storage/store.js';
import { household } from './household.js';

/**
 * Waits for a slow database, where play would go on without it, so that a page never takes "not read
 * yet" for "not there". While the store is `failing`, the answer may be only a part.
 */
export function readFully<Answer>(query: Query<Answer>): Promise<Answer> {
  const goOn = (): Promise<Answer> => deviceStore.read(query);
  return deviceStore.failing ? goOn() : deviceStore.readPatiently(query).catch(goOn);
}

/** The answer to a query, for a screen to draw. It is read again after each `household.write`. */
export class Stored<Answer> {
  /** Undefined until it has been read. */
  value: Answer | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly query: Query<Answer>,
  ) {
    host.addController({ hostConnected: (): void => void this.refresh() });
    household.watch(host, () => void this.refresh());
  }

  async refresh(): Promise<void> {
    this.value = await readFully(this.query);
    this.host.requestUpdate();
  }
}
