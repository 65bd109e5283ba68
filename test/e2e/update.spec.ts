import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { button, expect, expectPhase, openGame, startRound, test, waitForWorker } from './support/app.js';

/** A copy of the build whose page carries a mark, and whose worker knows that the page changed. */
function nextVersion(current, folder) {
  cpSync(current, folder, { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${current}/${file}`, 'utf8').replace(from, to));
  edit('index.html', '<body>', '<body data-version="next">');
  edit('sw.js', /("revision":")(\w+","url":"index\.html)/, '$1next$2');
  return folder;
}

test('a new version waits until no tab is in a game', async ({ page, context, site }, testInfo) => {
  await page.goto(site.url);
  await waitForWorker(page);
  const game = await openGame(page, 'rocket-hangman');
  await startRound(game);

  site.folder = nextVersion(site.folder, testInfo.outputPath('next'));
  const other = await context.newPage();
  await other.goto(site.url);
  await other.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => true));
  const updatesWaiting = () => other.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(updatesWaiting).toBeGreaterThan(0);
  await expectPhase(game, 'playing');
  for (const tab of [page, other]) await expect(tab.locator('body')).not.toHaveAttribute('data-version');

  await button(page, 'Back').click();
  for (const tab of [page, other]) await expect(tab.locator('body')).toHaveAttribute('data-version', 'next');
  await expectPhase(await openGame(page, 'rocket-hangman'), 'paused');
});
