import {
  addPlayer,
  button,
  expect,
  expectPhase,
  finishRound,
  storedRecords,
  test,
  waitForWorker,
} from './support/app.js';
import { stopClock } from './support/chance.js';

test('two players take a whole trip offline, with a reload in the middle', async ({ page, site }) => {
  await stopClock(page);
  await page.goto(site.url);
  await waitForWorker(page);
  await site.stop();
  for (const name of ['Mia', 'Omar']) await addPlayer(page, name, '3');

  await page.getByRole('link', { name: /Road trip/ }).click();
  for (const subject of ['Spelling', 'Typing', 'Chinese', 'Memory']) await page.getByLabel(subject).uncheck();
  await page.getByRole('slider').fill('15');
  await button(page, 'Set off').click();

  const game = page.locator('balloon-game');
  const takeTurn = async (name, during) => {
    await expect(page.getByRole('heading', { name: `Pass the phone to ${name}` })).toBeVisible();
    await button(page, 'Ready!').click();
    await expectPhase(game, 'playing');
    await during?.();
    await finishRound(game, page);
    await page.clock.runFor(500);
    await button(page, 'On we go').click();
  };

  await takeTurn('Mia');
  await page.clock.fastForward('10:00');
  await expect(page.getByText('Look outside')).toBeVisible();
  await page.locator('.stop .main').click();

  await takeTurn('Omar', async () => {
    await expect.poll(() => storedRecords(page, 'saves')).toHaveLength(1);
    await page.reload();
    await button(game, 'Resume').click();
  });
  await button(page, 'Arrived').click();

  const postcard = page.locator('trip-postcard');
  for (const name of ['Mia', 'Omar']) await expect(postcard.getByText(name).first()).toBeAttached();
  const [journey] = await storedRecords(page, 'journeys');
  const rounds = await storedRecords(page, 'rounds');
  expect(journey.turns.map(({ roundId }) => roundId).sort()).toEqual(rounds.map(({ id }) => id).sort());
  expect(new Set(rounds.map(({ player }) => player)).size).toBe(2);
});

test('Quiet makes a game silent, dim and still in one tap', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Quiet').click();
  await page.goto(`${site.url}#/simon-board?sound=on`);
  await expect(page.locator('simon-board .still')).toBeVisible();
  await expect(page.locator('simon-board')).toHaveJSProperty('sound', 'off');
  await expect(page.locator('.night')).toBeAttached();

  await page.goto(`${site.url}#/grown-ups`);
  const on = page.getByRole('switch', { checked: true });
  await expect(on).toHaveAccessibleName(/^Quiet/);
  await on.click();
  await expect(on).toHaveCount(2);
});

test('an emptied cache is noticed, named, and refilled when there is a signal', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')));
    for (const file of await cache.keys()) if (file.url.endsWith('.mp3')) await cache.delete(file);
  });
  const { folder } = site;
  site.folder = 'docs';
  await page.reload();
  await page.getByText('Not ready!').click();
  await expect(page.getByText(/4 of \d+ files missing, for recordings/)).toBeVisible();
  site.folder = folder;
  await button(page, 'Try again').click();
  await expect(page.getByText(/Ready\. All \d+ files/)).toBeVisible();
});

test('the screen stays awake only during a round', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  await page.goto(`${site.url}#/rocket-hangman`);
  for (const [name, locks] of [
    ['Play', 1],
    ['Pause', 0],
    ['Resume', 1],
    ['Back', 0],
  ]) {
    await button(page, name).click();
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});
