import { messageSW } from 'workbox-window';
import { loadFile } from '../../frame/load-file.js';
import { readiness, setReadiness } from './readiness.js';

export interface FileList {
  cacheName: string;
  files: { url: string; key: string }[];
}

const PROGRESS_MS = 400;
/** A weak signal can hang a download for ever. */
const GIVE_UP_MS = 45_000;

let running: Promise<void> | undefined;

async function findMissing(worker: ServiceWorker): Promise<{ cache: Cache; missing: FileList['files'] }> {
  const { cacheName, files } = (await messageSW(worker, { type: 'LIST_FILES' })) as FileList;
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter(({ key }) => !kept.has(key));
  setReadiness({ total: files.length, missing: missing.map(({ url }) => url) });
  return { cache, missing };
}

async function refill(cache: Cache, { url, key }: FileList['files'][number]): Promise<void> {
  const response = await loadFile(new URL(url, location.href), AbortSignal.timeout(GIVE_UP_MS));
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put(key, new Response(await response.blob(), response));
  setReadiness({ missing: readiness.missing.filter((other) => other !== url) });
}

/** The first visit's download is the worker's own, so this only reports on it until it ends. */
async function watchFirstInstall(worker: ServiceWorker): Promise<void> {
  setReadiness({ stage: 'loading' });
  while (worker.state === 'installing') {
    findMissing(worker).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS));
  }
}

async function checkAndRefill(): Promise<boolean> {
  const registration =
    (await navigator.serviceWorker.getRegistration()) ?? (await navigator.serviceWorker.register('./sw.js'));
  if (!registration.active && registration.installing) await watchFirstInstall(registration.installing);
  const worker = registration.active ?? registration.waiting;
  if (!worker) return false;
  const { cache, missing } = await findMissing(worker);
  if (missing.length > 0) setReadiness({ stage: 'loading' });
  await Promise.allSettled(missing.map((file) => refill(cache, file)));
  return readiness.missing.length === 0;
}

/** Checks the cache against the full list of files, and fetches any that the browser has thrown away. */
export function getReady(): Promise<void> {
  if (readiness.stage === 'missing') setReadiness({ stage: 'loading' });
  return (running ??= checkAndRefill()
    .catch(() => false)
    .then((ready) => {
      running = undefined;
      setReadiness({ stage: ready ? 'ready' : 'missing' });
    }));
}
