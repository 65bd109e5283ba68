import { Workbox } from 'workbox-window';
import { router } from '../router.js';
import { getReady } from './offline-files.js';

/** Each tab shares this lock while it is away from home; an update needs it all to itself. */
const BUSY_LOCK = 'backseat-arcade-busy';

function backHome(): Promise<void> {
  return new Promise((resolve) => {
    const watching = new AbortController();
    const check = (): void => {
      if (!router.atHome) return;
      watching.abort();
      resolve();
    };
    router.addEventListener('change', check, { signal: watching.signal });
    check();
  });
}

function holdLockWhileBusy(): void {
  if (!router.atHome) void navigator.locks.request(BUSY_LOCK, { mode: 'shared' }, backHome);
}

/** Installs the service worker, and moves to a new version only when every tab is at home. */
export function keepUpToDate(): void {
  const worker = new Workbox('./sw.js');
  let hadWorker = navigator.serviceWorker.controller !== null;
  holdLockWhileBusy();
  router.addEventListener('change', holdLockWhileBusy);

  worker.addEventListener(
    'waiting',
    () => void navigator.locks.request(BUSY_LOCK, () => worker.messageSkipWaiting()),
  );
  worker.addEventListener('controlling', () => {
    // The new worker has deleted the files that this page would load next.
    if (hadWorker) void backHome().then(() => location.reload());
    hadWorker = true;
  });
  // An installed app is seldom started afresh, so it also looks whenever it comes back into view.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    worker.update().catch(() => undefined);
    void getReady();
  });
  // Without a worker the games still play online.
  void worker.register().then(getReady, getReady);
}
