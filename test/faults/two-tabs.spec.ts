import { expect, storedRecords, test } from '../e2e/support/app.js';
import { stopClock } from '../e2e/support/chance.js';
import {
  bestIn,
  carryOn,
  expectGuessesStored,
  expectSaved,
  expectScoresStored,
  finishWith,
  guess,
  playAndSave,
  reachResult,
  SHORT_GAME,
} from './support/storage-play.js';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'block' });
test.beforeEach(({ context }) => stopClock(context));

const EMBED = `<!doctype html><meta charset="utf-8"><script type="module" src="elements/rocket-hangman.js"></script>
  <rocket-hangman words="cat"></rocket-hangman>`;

for (const [name, path] of Object.entries({ 'a second tab': SHORT_GAME, 'an embed': 'class.html' })) {
  test.describe(`the app and ${name}`, () => {
    async function openOther(context, site) {
      const other = await context.newPage();
      await other.route('**/class.html', (route) => route.fulfill({ contentType: 'text/html', body: EMBED }));
      await other.goto(site.url + path);
      return other;
    }

    test('keep every result when their rounds end together', async ({ page, context, site }) => {
      await page.goto(site.url + SHORT_GAME);
      const other = await openOther(context, site);
      await other.locator('rocket-hangman').evaluate((game) => game.updateComplete);

      for (const label of ['Play', 'Play again', 'Play again']) {
        await carryOn(page, label);
        await carryOn(other, label);
        await guess(page, 'cat');
        await guess(other, 'zxcat');
        // The tabs share one clock, so this ends both rounds.
        await reachResult(page);
        await Promise.all([expectSaved(page), expectSaved(other)]);
      }
      await expectScoresStored(page, [10, 10, 10, 8, 8, 8]);
      expect(await storedRecords(page, 'saves')).toEqual([]);
    });

    test('never let a worse, later result lower the best', async ({ page, context, site }) => {
      await page.goto(site.url + SHORT_GAME);
      await page.locator('rocket-hangman').evaluate((game) => game.updateComplete);
      const other = await openOther(context, site);
      await carryOn(other, 'Play');
      await playAndSave(page, 'Play', 'cat');
      await finishWith(other, 'zxcat');
      await expectSaved(other);
      await expect(bestIn(other)).toHaveText('10');
      await expectScoresStored(page, [10, 8]);
    });

    for (const [order, first, second] of [
      ['first', 'at', 'zxat'],
      ['last', 'zxat', 'at'],
    ]) {
      test(`count a round that both finish once, with the better ending ${order}`, async ({
        page,
        context,
        site,
      }) => {
        await page.goto(site.url + SHORT_GAME);
        await carryOn(page, 'Play');
        await guess(page, 'c');
        await expectGuessesStored(page, 'c');
        const other = await openOther(context, site);
        await carryOn(other, 'Resume');

        await finishWith(page, first);
        await expectSaved(page);
        await finishWith(other, second);
        await expectSaved(other);
        await expectScoresStored(page, [10]);
        await expect(bestIn(other)).toHaveText('10');
        expect(await storedRecords(page, 'saves')).toEqual([]);
      });
    }
  });
}
