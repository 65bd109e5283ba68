import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../../frame/controllers/connection.js';

/** Keeps the screen on while a game inside the host is being played, and at no other time. */
export function stayAwakeInRounds(host: ReactiveControllerHost & HTMLElement): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => {
    lock?.then((sentinel) => sentinel?.release()).catch(() => undefined);
    lock = undefined;
  };
  const hold = (): void => {
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  };
  for (const event of ['game-start', 'game-resume']) host.addEventListener(event, hold);
  for (const event of ['game-pause', 'game-end']) host.addEventListener(event, release);
  whileConnected(host, (signal) => signal.addEventListener('abort', release));
}
