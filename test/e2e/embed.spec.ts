import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { serveSite } from '../../scripts/support/site.js';
import {
  button,
  expect,
  expectFontsLoaded,
  expectPhase,
  finishRound,
  startRound,
  TAGS,
  test,
} from './support/app.js';
import { seedIds, stopClock } from './support/chance.js';

const script = (from, tag, query = '') =>
  `<script type="module" src="${from}elements/${tag}.js${query}"></script>`;
const pageOf = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Class 4</title>${body}`;

/** Adds pages to a copy of the site, which serves them under `default-src 'self'`. */
function publish(site, testInfo, pages) {
  const folder = testInfo.outputPath('site');
  mkdirSync(folder, { recursive: true });
  cpSync(site.folder, folder, { recursive: true });
  for (const [name, text] of Object.entries(pages)) writeFileSync(`${folder}/${name}`, text);
  site.folder = folder;
}

test('five games share a page with awkward styles, and leave it alone', async ({ page, site }, testInfo) => {
  publish(site, testInfo, {
    'awkward.css':
      'html { font-size: 62.5% } body { margin: 0; width: 300px; color: lime; font: italic 40px/3 serif; letter-spacing: 9px; direction: rtl }',
    'class.html': pageOf(`<link rel="stylesheet" href="awkward.css"><input aria-label="Notes">
      ${TAGS.map((tag) => `${script('', tag)}${script('', tag, '?again')}<${tag}></${tag}>`).join('')}`),
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    window.answers = 0;
    addEventListener('game-answer', () => window.answers++);
    window.before = Object.keys(window);
  });
  await page.goto(`${site.url}class.html`);
  await page.getByLabel('Notes').focus();
  await page.evaluate((tags) => Promise.all(tags.map((tag) => document.querySelector(tag).start())), TAGS);
  await page.keyboard.type('grab 12');

  await expect(page.getByLabel('Notes')).toHaveValue('grab 12');
  for (const tag of TAGS) {
    await expectPhase(page.locator(tag), 'playing');
    expect(await page.locator(tag).boundingBox()).toMatchObject({ width: 300, height: 600 });
    await expect(page.locator(`${tag} [part=frame]`)).toHaveCSS('font-size', '16px');
    await expect(page.locator(`${tag} [part=toolbar]`)).toHaveCSS('letter-spacing', 'normal');
  }
  const host = await page.evaluate(async () => ({
    answers: window.answers,
    title: document.title,
    address: location.hash + location.search,
    scrolled: scrollY,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    // Lit keeps a list of its own versions there.
    globals: Object.keys(window).filter(
      (name) => !window.before.includes(name) && !/^(before|lit|reactiveElement|__playwright)/.test(name),
    ),
  }));
  expect(host).toEqual({ answers: 0, title: 'Class 4', address: '', scrolled: 0, workers: 0, globals: [] });
});

test('a game plays in a sandboxed frame with no storage', async ({ page, site }, testInfo) => {
  publish(site, testInfo, {
    'game.html': pageOf(`${script(site.url, 'balloon-game')}<balloon-game tables="6 7 8"></balloon-game>`),
    'class.html': pageOf(
      '<iframe sandbox="allow-scripts" src="game.html" width="380" height="640"></iframe>',
    ),
  });
  await page.goto(`${site.url}class.html`);
  const game = page.frameLocator('iframe').locator('balloon-game');
  await startRound(game);
  await expect(game.locator('[part~=prompt]')).toHaveText(/[678]/);
  await expect(game.getByText('Scores are not being saved')).toBeVisible();
});

test('a page on another origin gets art, fonts and words, and no other game', async ({ browser, site }) => {
  const school = await serveSite(site.folder);
  const page = await browser.newPage();
  await seedIds(page);
  const sources = [];
  page.on('response', (response) => response.url().endsWith('.js') && sources.push(response.text()));
  await page.route(school.url, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: pageOf(`<rocket-hangman></rocket-hangman>
        <script>document.querySelector('rocket-hangman').level = 'hard'</script>${script(site.url, 'rocket-hangman')}`),
    }),
  );
  await page.context().grantPermissions(['local-network-access']);
  await stopClock(page);
  await page.goto(school.url);
  const game = page.locator('rocket-hangman');
  await startRound(game);
  await expect(game.getByRole('img', { name: '5 lives left' })).toBeVisible();
  await finishRound(game, page);
  await expect(button(game, 'Play again')).toBeVisible();
  await expectFontsLoaded(page);
  expect(await page.evaluate(() => Object.keys(Date.prototype))).toEqual([]);
  const code = (await Promise.all(sources)).join();
  expect([...TAGS, 'arcade-app'].filter((tag) => code.includes(tag))).toEqual(['rocket-hangman']);
  await page.close();
  await school.stop();
});
