import { addPlayer, button, expect, test as base, startRound } from './support/app.js';
import { fixTheDate } from './support/chance.js';
import { listenToSpeech, speechEngine } from './support/speech-engine.js';

const test = base.extend({
  browser: [
    async ({ playwright, launchOptions }, use) => {
      let browser, stop;
      const close = async () => {
        await browser?.close();
        stop?.();
      };
      // From cold, the server has been seen to list no voice in the time that the app waits.
      await expect(async () => {
        await close();
        const { args, env } = ({ stop } = speechEngine());
        browser = await playwright.chromium.launch({ ...launchOptions, args, env });
        const page = await browser.newPage();
        await page.waitForFunction(() => speechSynthesis.getVoices().length > 0, null, { timeout: 40_000 });
        await page.close();
      }).toPass({ timeout: 200_000 });
      await use(browser);
      await close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});
test.use({ serviceWorkers: 'block' });

const expectHeard = (page) =>
  expect.poll(() => page.evaluate(() => window.heard.join('\n')), { intervals: [100] });

test.beforeEach(({ page }) => page.addInitScript(listenToSpeech));

test('a real engine starts and ends a sum', async ({ page, site }) => {
  await page.goto(`${site.url}#/balloon-game?voice=on&seed=a`);
  const game = page.locator('balloon-game');
  // The server cancels in its own time, so Play is kept from interrupting.
  await expectHeard(page).toContain('end: Balloon Pop');
  await startRound(game);
  const [left, right] = (await game.locator('[part~=prompt]').innerText()).match(/\d+/g);
  await expectHeard(page).toMatch(new RegExp(`^start: (.*\\b${left} times ${right}\\b.*)\\nend: \\1$`, 'm'));
});

test('a real engine takes the car quiz round two children', async ({ page, site }) => {
  await fixTheDate(page);
  await page.goto(site.url);
  await addPlayer(page, 'Mia', '0');
  await addPlayer(page, 'Omar', '4');
  await page.getByRole('link', { name: 'Car quiz' }).click();
  await button(page, 'Play').click();
  await expectHeard(page).toContain('end: Mia');
  await expectHeard(page).toMatch(
    /^end: Mia, your turn\. What is (\d+ plus \d+)\?\nstart: (\1 is \d+\.)\nend: \2\nstart: (Omar, your turn\. What is \d+ (?:times|divided by) \d+\?)\nend: \3$/m,
  );
});
