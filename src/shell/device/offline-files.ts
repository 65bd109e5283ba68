import { messageSW } from 'workbox-window';
import { folderOf } from '../../frame/language.js';
import { loadFile } from '../../frame/load-file.js';
import { deviceStore } from '../../storage/device-store.js';
import type { Reader } from '../../storage/store.js';
import { household } from '../household.js';
import { languageFile } from './language-files.js';
import { readiness, setReadiness } from './readiness.js';

export interface OfflineFile {
  url: string;
  key: string;
  cacheName: string;
}

const PROGRESS_MS = 400;
/** A weak signal can hang a download for ever. */
const GIVE_UP_MS = 45_000;

let running: Promise<void> | undefined;

/** The folders whose words are taught here: the device's own, and those of its lists and homework. */
async function readTaught(records: Reader): Promise<unknown[]> {
  const [lists, homework] = await Promise.all([records.list('lists', []), records.list('homework', [])]);
  const tasks = homework.flatMap((given) => (given.removed ? [] : given.tasks));
  return [
    household.spelling,
    ...[...lists, ...tasks.map((task) => task.attributes)].map(({ spelling }) => spelling),
  ];
}

async function findMissing(worker: ServiceWorker): Promise<OfflineFile[]> {
  const all = (await messageSW(worker, { type: 'LIST_FILES' })) as OfflineFile[];
  const taught = await deviceStore.read(readTaught);
  const files = all.filter(({ url }) => {
    const { folder, isWording } = languageFile(url) ?? {};
    return (
      !folder ||
      (isWording ? folder === folderOf(household.preferences.language ?? '') : taught.includes(folder))
    );
  });
  const kept = new Set<string>();
  for (const name of new Set(files.map(({ cacheName }) => cacheName)))
    for (const { url } of await (await caches.open(name)).keys()) kept.add(url);
  const missing = files.filter(({ key }) => !kept.has(key));
  setReadiness({ total: files.length, missing: missing.map(({ url }) => url) });
  return missing;
}

async function refill({ url, key, cacheName }: OfflineFile): Promise<void> {
  const response = await loadFile(new URL(url, location.href), AbortSignal.timeout(GIVE_UP_MS));
  const cache = await caches.open(cacheName);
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
  const missing = await findMissing(worker);
  if (missing.length > 0) setReadiness({ stage: 'loading' });
  await Promise.allSettled(missing.map(refill));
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

/** Checks again whenever the device comes to use another language. */
export function followLanguagesInUse(): void {
  let inUse: string | undefined;
  const follow = async (): Promise<void> => {
    const now = [household.preferences.language, ...new Set(await deviceStore.read(readTaught))].join();
    const hasChanged = now !== (inUse ?? now);
    inUse = now;
    if (hasChanged) await Promise.resolve(running).then(getReady);
  };
  household.addEventListener('change', () => void follow());
  void follow();
}
