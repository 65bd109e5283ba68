import type { ReactiveController } from 'lit';
import type { Session } from '../../core/session.js';
import type { Host } from './connection.js';

/** The only timer in a round: it wakes the session when the rules next need the clock. */
export class ClockController implements ReactiveController {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly session: () => Session | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.set();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  set(): void {
    clearTimeout(this.#timer);
    const session = this.session();
    const wait = session?.wakeAfter ?? null;
    if (wait !== null && this.host.isConnected)
      this.#timer = setTimeout(() => session?.tick(), Math.ceil(wait));
  }
}
