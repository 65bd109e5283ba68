import type { ReactiveControllerHost } from 'lit';
import { deviceStore } from '../storage/device-store.js';
import type { Query } from '../storage/tables.js';
import { household } from './household.js';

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
    this.value = await deviceStore.read(this.query);
    this.host.requestUpdate();
  }
}
