import {
  button,
  expect,
  expectFontsLoaded,
  finishRound,
  openGame,
  startRound,
  storedRecords,
  TAGS,
  test,
  waitForWorker,
} from './support/app.js';
import { stopClock } from './support/chance.js';

const bestOf = (game) => game.locator('.pill dd').last();

async function chooseLevel(game, level) {
  await button(game, 'Best scores').click();
  await button(game.getByRole('dialog'), level).click();
  await button(game, 'OK').click();
}

test('after one visit, all five games play with no server and are remembered', async ({
  site,
  restartBrowser,
}) => {
  test.slow();
  let page = await restartBrowser();
  await page.goto(site.url);
  await waitForWorker(page);
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await site.stop();

  page = await restartBrowser();
  await stopClock(page);
  await page.goto(site.url);
  const bests = {};
  for (const tag of TAGS) {
    const game = await openGame(page, tag);
    await chooseLevel(game, 'Medium');
    await startRound(game);
    await finishRound(game, page);
    bests[tag] = await bestOf(game).textContent();
    expect(Number(bests[tag])).toBeGreaterThan(0);
    await button(page, 'Back').click();
  }
  await expect.poll(() => storedRecords(page, 'rounds')).toHaveLength(TAGS.length);
  await expectFontsLoaded(page);

  page = await restartBrowser();
  await page.goto(site.url);
  for (const tag of TAGS) {
    await expect(page.locator(`a[href="#/${tag}"] .best`)).toContainText(bests[tag]);
    const game = await openGame(page, tag);
    await expect(game).toHaveJSProperty('level', 'medium');
    await expect(bestOf(game)).toHaveText(bests[tag]);
    await chooseLevel(game, 'Easy');
    await expect(bestOf(game)).toHaveText('–');
    await page.goBack();
  }
});
