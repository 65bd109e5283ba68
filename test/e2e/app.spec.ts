import { devices } from '@playwright/test';
import {
  button,
  expect,
  expectPhase,
  finishRound,
  openGame,
  startRound,
  storedRecords,
  TAGS,
  test,
} from './support/app.js';
import { stopClock } from './support/chance.js';

/** One for each game, and the road trip's. */
const TILES = TAGS.length + 1;

test('an unknown route goes home', async ({ page, site }) => {
  await page.goto(`${site.url}#/no-such-game`);
  await expect(page.locator('a.tile')).toHaveCount(TILES);
  await expect(page).toHaveURL(`${site.url}#/`);
});

test('a game loads only when it is opened', async ({ page, site }) => {
  const defined = () =>
    page.evaluate(() => ['simon-board', 'balloon-game'].map((tag) => !!customElements.get(tag)));
  await page.goto(site.url);
  expect(await defined()).toEqual([false, false]);
  await expect(await openGame(page, 'simon-board')).toBeVisible();
  expect(await defined()).toEqual([true, false]);
});

test('Back and a reload both keep the round, paused', async ({ page, site }) => {
  await page.goto(site.url);
  const game = await openGame(page, 'balloon-game');
  await startRound(game);
  const prompt = game.locator('[part~="prompt"]');
  const question = await prompt.textContent();
  await page.goBack();
  await openGame(page, 'balloon-game');
  await expectPhase(game, 'paused');
  await expect.poll(() => storedRecords(page, 'saves')).toHaveLength(1);
  await page.reload();
  await button(game, 'Resume').click();
  await expectPhase(game, 'playing');
  await expect(prompt).toHaveText(question);
});

test('Back before a game has loaded does not grow a second home out of its tile', async ({ page, site }) => {
  await page.goto(site.url);
  const first = await page.locator('home-screen').elementHandle();
  await page.route('**/simon-board-*.js', () => undefined);
  // A screen that stays behind another goes when the animation ends, and now it never does.
  await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await openGame(page, 'simon-board');
  await page.goBack();
  await expect.poll(() => first.evaluate((home) => home.isConnected)).toBe(false);
  await expect(page.locator('a.tile')).toHaveCount(TILES);
});

test('Back goes home from a game that the app was opened on', async ({ page, site }) => {
  await page.goto(`${site.url}#/simon-board`);
  await button(page, 'Back').click();
  await expect(page.locator('a.tile')).toHaveCount(TILES);
});

test('with no storage, play goes on and says that scores are not being saved', async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await stopClock(page);
  await page.goto(site.url);
  const game = await openGame(page, 'balloon-game');
  await startRound(game);
  await finishRound(game, page);
  await expect(game.getByText('Scores are not being saved')).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.locator('.best')).toHaveCount(1);
});

test('the install button takes up the browser’s offer', async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(button(page, 'Install')).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent, hasTouch: true });

  test('the install button shows the Add to Home Screen steps', async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, 'Install').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});
