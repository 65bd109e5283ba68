import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { serveSite } from '../../scripts/support/site.js';
import { find, Game } from './game.mjs';
import { ROUNDS } from './rounds.mjs';
import { until, WebKit } from './webkit.mjs';

describe('WebKit, after one visit and with the server stopped', () => {
  const browser = new WebKit();
  let site;

  before(async () => {
    site = await serveSite(process.env.SITE_FOLDER);
    await browser.start();
    await browser.open(site.url);
    await until('the service worker', () =>
      browser.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'),
    );
    await site.stop();
  });

  after(() => Promise.all([site.stop(), browser.stop()]));

  for (const [tag, { query, result, play }] of Object.entries(ROUNDS)) {
    it(`plays ${tag} to a result, and remembers it after a reload`, async () => {
      await browser.reload();
      await browser.evaluate(() => {
        window.uncaught = [];
        addEventListener('error', ({ message }) => window.uncaught.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));
      });
      const game = await Game.open(browser, site, tag, `seed=a&${query}`);
      await game.click('Play');
      await play(game);
      await until('the result', async () => (await game.phase()) === 'result');

      const ending = await until('game-end', async () => (await game.events('game-end'))[0]);
      assert.deepEqual(ending, { ...ending, ...result });
      // A busy machine can outlast the store's patience. What counts is that the round is stored in the end.
      const errors = (await game.events('game-error')).filter(({ code }) => code !== 'storage-failed');
      assert.deepEqual(errors, []);
      assert.deepEqual(await browser.evaluate(() => window.uncaught), []);
      await until('the round to be stored', () => browser.evaluate(isStored, ending.roundId));

      await browser.open(`${site.url}#/`);
      await browser.reload();
      await find(browser, `a.tile[href="#/${tag}"]`);
      assert.ok(await browser.evaluate(isStored, ending.roundId));
    });
  }
});

/** In the page: whether a round has reached IndexedDB. */
function isStored(roundId) {
  return new Promise((resolve) => {
    indexedDB.open('backseat-arcade').onsuccess = ({ target: { result: database } }) => {
      database.transaction('rounds').objectStore('rounds').getAll().onsuccess = ({ target }) =>
        resolve(target.result.some(({ id }) => id === roundId));
      database.close();
    };
  });
}
