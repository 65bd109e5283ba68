import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  button,
  expect,
  expectPhase,
  openGame,
  startRound,
  test,
  waitForWorker,
} from '../e2e/support/app.js';

const versionOf = (page) => page.locator('script[type=module]').getAttribute('src');
const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
let next;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.beforeAll(() => {
  next = mkdtempSync(join(tmpdir(), 'next-version-'));
  // A source link changes a lazy chunk, and so the hashed names of the chunks that lead to it.
  execSync(`npx vite build --outDir ${next} --emptyOutDir`, {
    env: { ...process.env, VITE_SOURCE_URL: 'http://localhost/source' },
  });
});

test.afterAll(() => rmSync(next, { recursive: true }));

test('a new version waits until no tab is in a game', async ({ page, context, site }) => {
  await page.goto(site.url);
  await waitForWorker(page);
  const old = await versionOf(page);
  const game = await openGame(page, 'rocket-hangman');
  await startRound(game);

  site.folder = next;
  const other = await context.newPage();
  await other.goto(site.url);
  await lookForUpdate(other);
  const updatesWaiting = () => other.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(updatesWaiting, { timeout: 60_000 }).toBeGreaterThan(0);
  await expectPhase(game, 'playing');
  for (const tab of [page, other]) expect(await versionOf(tab)).toBe(old);

  await button(page, 'Back').click();
  for (const tab of [page, other])
    await expect(tab.locator('script[type=module]')).not.toHaveAttribute('src', old, { timeout: 60_000 });
  await expectPhase(await openGame(page, 'rocket-hangman'), 'paused');
});

test('a download that is cut off leaves the old version whole', async ({ page, site }) => {
  await page.goto(site.url);
  await waitForWorker(page);
  const [old, oldFolder] = [await versionOf(page), site.folder];
  let newFiles = 0;
  site.folder = next;
  site.fault = (path, response) => {
    if (existsSync(oldFolder + path) || ++newFiles < 3) return false;
    response.writeHead(200, { 'Content-Length': 9999 }).write('half a fi', () => response.destroy());
    return true;
  };
  await lookForUpdate(page);
  await expect.poll(() => newFiles).toBeGreaterThan(2);
  const newWorker = () =>
    page.evaluate(async () =>
      navigator.serviceWorker.ready.then(({ installing, waiting }) => (installing ?? waiting)?.state),
    );
  await expect.poll(newWorker).toBeUndefined();

  await site.stop();
  await page.reload();
  expect(await versionOf(page)).toBe(old);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await startRound(await openGame(page, 'rocket-hangman'));
});

test('a connection that hangs does not hold up the start', async ({ page, site }) => {
  await page.goto(site.url);
  await waitForWorker(page);
  site.fault = () => true;
  await page.reload();
  await startRound(await openGame(page, 'type-invaders'));
});

test.describe('before the app has been saved', () => {
  test.use({ serviceWorkers: 'block' });
  const failing = (files) => (path, response) => files.test(path) && Boolean(response.writeHead(503).end());

  test('a game that fails to load gets another try', async ({ page, site }) => {
    await page.goto(site.url);
    site.fault = failing(/\.js$/);
    const game = await openGame(page, 'simon-board');
    await expect(page.getByRole('alert')).toContainText('did not load');
    await expect(page.locator('a.tile').first()).toBeVisible();
    site.fault = undefined;
    await button(page, 'Try again').click();
    await startRound(game);
  });

  test('so does a word list', async ({ page, site }) => {
    site.fault = failing(/\.json/);
    await page.goto(`${site.url}#/rocket-hangman`);
    await button(page, 'Play').click();
    await expect(page.getByRole('alert')).toContainText('did not load');
    site.fault = undefined;
    await startRound(page.locator('rocket-hangman'));
  });
});
