import { readdirSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { serveSite } from '../../../scripts/support/site.js';
import { seedIds, test as base } from './chance.js';

export { expect };
export const TAGS = readdirSync(new URL('../../../src/games', import.meta.url));

/** Notes uncaught errors, blocked content and any request to another origin. */
function watch(context, site, problems) {
  context.on('weberror', (error) => problems.push(error.error().stack || String(error.error())));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) problems.push(message.text());
  });
  context.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(site.url)) problems.push(request.url());
  });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
  async site({}, use) {
    const site = await serveSite(process.env.SITE_FOLDER);
    await use(site);
    await site.stop();
  },

  async context({ context, site }, use) {
    const problems = [];
    watch(context, site, problems);
    await use(context);
    expect(problems).toEqual([]);
  },

  /** Closes the browser, if it is open, and starts it again on the same profile. */
  async restartBrowser({ site, launchOptions, viewport, locale }, use, testInfo) {
    const problems = [];
    let context;
    await use(async () => {
      await context?.close();
      context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
        ...launchOptions,
        viewport,
        locale,
      });
      watch(context, site, problems);
      const [page] = context.pages();
      await seedIds(page);
      return page;
    });
    await context?.close();
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const phaseOf = (game) => game.evaluate((element) => element.phase);
export const expectPhase = (game, phase) => expect.poll(() => phaseOf(game)).toBe(phase);

export const waitForWorker = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

/** A font's accents have a range of their own, and stay unloaded until one is drawn. */
export async function expectFontsLoaded(page) {
  const statuses = await page.evaluate(async () =>
    [...(await document.fonts.ready)]
      .filter(({ unicodeRange }) => unicodeRange === 'U+0-10FFFF')
      .map(({ status }) => status),
  );
  expect(new Set(statuses)).toEqual(new Set(['loaded']));
}

/** Presses a key, Tab by default, until the focus is on the control. */
export async function tabTo(control, key = 'Tab') {
  for (let presses = 0; !(await control.evaluate((element) => element.matches(':focus'))); presses++) {
    expect(presses, 'presses to reach a control').toBeLessThan(50);
    await control.page().keyboard.press(key);
  }
}

export async function openGame(page, tag) {
  await page.locator(`a.tile[href="#/${tag}"]`).click();
  return page.locator(tag);
}

export async function startRound(game) {
  await button(game, 'Play').click();
  await expectPhase(game, 'playing');
}

/** Plays the round in hand to its result, by keyboard. The page's clock must be stopped. */
export async function finishRound(game, page) {
  const { play } = await import(`../players/${await game.evaluate((element) => element.localName)}.ts`);
  await play(game, page);
  await expectPhase(game, 'result');
}

/** The records that have reached IndexedDB. */
export const storedRecords = (page, table) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('backseat-arcade').onsuccess = ({ target: { result: database } }) => {
          database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) =>
            resolve(target.result);
          database.close();
        };
      }),
    table,
  );

const DIGITS = 'zero one two three four five six seven eight nine'.split(' ');
export const gate = (page) => page.getByRole('dialog', { name: 'Ask a grown-up' });

/** Reads the gate's words and enters their digits. */
export async function passGate(page, press = (digit) => page.keyboard.press(digit)) {
  const words = (await gate(page).locator('.code').innerText()).match(new RegExp(DIGITS.join('|'), 'g'));
  for (const word of words) await press(String(DIGITS.indexOf(word)));
  await expect(gate(page)).toBeHidden();
}

/** Adds a player from home, and goes back there. */
export async function addPlayer(page, name, year = '') {
  await page.getByRole('link', { name: 'Players' }).click();
  await passGate(page);
  await page.locator('players-page :is(form, .team)').waitFor();
  if (await button(page, 'Add a player').isVisible()) await button(page, 'Add a player').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('School year').selectOption(year);
  await button(page, 'Save').click();
  await page.locator('.card.player', { hasText: name }).waitFor();
  await button(page, 'Back').click();
}
