import { whileConnected, type Host } from './connection.js';

/** Calls back when the page is hidden or the host is taken out of it, but not when it is only moved. */
export function whenOutOfSight(host: Host, callback: () => void): void {
  const check = (): void => {
    if (document.hidden || !host.isConnected) callback();
  };
  whileConnected(host, (signal) => {
    document.addEventListener('visibilitychange', check, { signal });
    signal.addEventListener('abort', () => queueMicrotask(check));
  });
}
