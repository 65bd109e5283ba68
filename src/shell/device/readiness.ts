import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../../frame/controllers/connection.js';

export interface Readiness {
  /** `unavailable` until the browser has been seen to have a service worker. */
  stage: 'unavailable' | 'loading' | 'ready' | 'missing';
  total: number;
  /** The addresses of the files that are not on this device. */
  missing: string[];
}

const changes = new EventTarget();

/** Whether the whole app would work with no signal. */
export let readiness: Readiness = { stage: 'unavailable', total: 0, missing: [] };

export function setReadiness(latest: Partial<Readiness>): void {
  readiness = { ...readiness, ...latest };
  changes.dispatchEvent(new Event('change'));
}

export function followReadiness(host: ReactiveControllerHost): void {
  whileConnected(host, (signal) =>
    changes.addEventListener('change', () => host.requestUpdate(), { signal }),
  );
}
