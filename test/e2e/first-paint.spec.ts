import { readFileSync } from 'node:fs';
import { button, expect, TAGS, test } from './support/app.js';

test.use({ serviceWorkers: 'block' });

test('home’s tiles are in the HTML, and open a game before the rest of home has come', async ({
  page,
  site,
}) => {
  await page.route(/(home-screen|family)-/, () => undefined);
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(page.locator('.first-paint a')).toHaveCount(TAGS.length + 1);
  await expect(page.locator('.too-old')).toBeHidden();
  await page.getByRole('link', { name: 'Simon' }).click();
  await expect(button(page.locator('simon-board'), 'Play')).toBeVisible();
  await expect(page.locator('.first-paint')).toHaveCount(0);
});

test('the shared code is asked for with the page, not after its script', async ({ page, site }) => {
  await page.route(/index-.*\.js$/, () => undefined);
  const asked = page.waitForRequest(/common-/);
  await page.goto(site.url, { waitUntil: 'commit' });
  expect((await asked).resourceType()).toBe('script');
});

test('home’s own code is asked for with the page, and a link to a game does without it', async ({
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${site.url}#/simon-board`);
  await expect(button(page, 'Play')).toBeVisible();
  expect(asked.join()).not.toMatch(/home-screen-/);

  await page.route(/index-.*\.js$/, () => undefined);
  const early = page.waitForRequest(/home-screen-/);
  await page.goto(site.url, { waitUntil: 'commit' });
  expect((await early).resourceType()).toBe('script');
});

test("saving the app for later waits for home's own code", async ({ page, site }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const held = new Promise((resolve) => page.route(/home-screen-/, resolve));
  await page.goto(site.url);
  const home = await held;
  expect(asked.join()).not.toMatch(/device-/);
  const saving = page.waitForRequest(/device-/);
  await home.continue();
  await saving;
});

test('home and a game preload nothing but scripts', async ({ page, site }) => {
  await page.goto(site.url);
  await page.locator('a.tile').first().click();
  await expect(button(page, 'Play')).toBeVisible();
  const preloaded = await page
    .locator('[rel=modulepreload]')
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(new Set(preloaded.map((href) => href.split('.').at(-1)))).toEqual(new Set(['js']));
});

test('a link to a game never shows home first', async ({ page, site }) => {
  await page.route(/common-/, () => undefined);
  await page.goto(`${site.url}#/simon-board?level=hard`, { waitUntil: 'commit' });
  await expect(page.locator('.first-paint')).toHaveCSS('display', 'none');
});

for (const [address, words] of [
  ['', /too old.*demasiado antiguo/],
  ['embed.html?game=simon-board', /newer browser/],
])
  test(`a browser below the floor is told so at /${address}`, async ({ page, site }) => {
    // Such a browser does not know the unit, and cannot run the scripts.
    await page.route(/(common-.*|page)\.js$/, (route) => route.abort());
    await page.route(/\.css$/, (route) => {
      const css = readFileSync(`${site.folder}/${route.request().url().slice(site.url.length)}`, 'utf8');
      return route.fulfill({ contentType: 'text/css', body: css.replace('1lh', '1unknown') });
    });
    await page.goto(site.url + address);
    await expect(page.locator('.too-old')).toHaveText(words);
    await expect(page.locator('.too-old')).toBeInViewport({ ratio: 1 });
  });
