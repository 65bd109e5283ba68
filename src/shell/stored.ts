import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../frame/controllers/connection.js';
import { deviceStore } from '../storage/device-store.js';
import type { Query } from '../storage/tables.js';

/** The answer to a query of the device's store, for a screen to draw. Undefined until it is read. */
export class Stored<Answer> {
  value: Answer | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly query: Query<Answer>,
  ) {
    whileConnected(host, (signal) => {
      deviceStore.watch(() => void this.refresh(), signal);
      void this.refresh();
    });
  }

  async refresh(): Promise<void> {
    this.value = await deviceStore.read(this.query);
    this.host.requestUpdate();
  }
}
