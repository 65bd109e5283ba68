import { openBareTab } from './storage-play.js';

async function breakInPage(page, inject) {
  await page.addInitScript(inject);
  return () => page.evaluate(() => window.mendStorage());
}

/** Each is applied before the page loads, and returns the way to bring storage back. */
export const FAULTS = {
  missing: ({ page }) =>
    breakInPage(page, () => {
      const { indexedDB } = window;
      delete window.indexedDB;
      window.mendStorage = () => void (window.indexedDB = indexedDB);
    }),

  throwing: ({ page }) =>
    breakInPage(page, () => {
      indexedDB.open = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
      window.mendStorage = () => delete indexedDB.open;
    }),

  // Requests made before the mend are never answered, even after it.
  hanging: ({ page }) =>
    breakInPage(page, () => {
      indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
      window.mendStorage = () => delete indexedDB.open;
    }),

  async full({ page, context, site }) {
    const { origin } = new URL(site.url);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
  },

  // A connection that ignores `versionchange` holds up the change, and every later open queues behind it.
  async 'blocked by an old tab'({ context, site }) {
    const tab = await openBareTab(context, site);
    await tab.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('backseat-arcade').onsuccess = ({ target }) => {
            window.held = target.result;
            indexedDB.deleteDatabase('backseat-arcade').onblocked = () => resolve();
          };
        }),
    );
    return () => tab.close();
  },
};

/** Does what a later release would. It never resolves if an open tab stands in the way. */
export const upgradeDatabase = (tab) =>
  tab.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('backseat-arcade', 1000);
        request.onupgradeneeded = () => request.result.createObjectStore('later').put('kept', 'key');
        request.onsuccess = () => resolve(request.result.close());
      }),
  );

/** Spoils one field of the first record in a table. */
export const corruptRecord = (tab, table, field) =>
  tab.evaluate(
    ([table, field]) =>
      new Promise((resolve) => {
        indexedDB.open('backseat-arcade').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(table, 'readwrite');
          transaction.objectStore(table).openCursor().onsuccess = ({ target: { result: cursor } }) =>
            cursor.update({ ...cursor.value, [field]: null });
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    [table, field],
  );
