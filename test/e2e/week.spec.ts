import { findBrowser } from '../../scripts/setup/browser.mjs';
import { addPlayer, button, expect, startRound, storedRecords, test } from './support/app.js';

test.use({
  launchOptions: {
    executablePath: await findBrowser(),
    args: ['--use-fake-device-for-media-stream'],
  },
});

async function addList(page, site, words) {
  await page.goto(`${site.url}#/edit-list`);
  await page.locator('textarea').fill(words.join('\n'));
  await button(page, `Save ${words.length} words`).click();
  await expect.poll(() => storedRecords(page, 'lists')).toHaveLength(1);
  await page.goto('about:blank');
  await page.goto(`${site.url}#/lists`);
}

const follow = (page, name) => page.getByRole('link', { name }).press('Enter');

test('a list comes first for one child until its test, and the parent sees the misspellings', async ({
  page,
  site,
}) => {
  await page.clock.install({ time: new Date(2026, 0, 5, 16) });
  await page.goto(site.url);
  await addPlayer(page, 'Omar');
  await addPlayer(page, 'Mia');
  await addList(page, site, ['friend', 'because']);
  await follow(page, 'Test day');
  await expect(page.getByLabel('Test day')).toHaveValue('2026-01-09');
  await page.getByLabel('Who is it for?').selectOption({ label: 'Mia' });
  await button(page, 'Give this list').press('Enter');
  await expect(page.getByText('0 of 2 ready')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.list')).toContainText('Test on 9 January');

  const tile = page.getByRole('link', { name: /Blast-Off/ });
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Omar' }).press('Enter');
  await tile.press('Enter');
  await expect(button(page, 'Classic')).toBeVisible();
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Mia' }).press('Enter');
  await tile.press('Enter');
  const game = page.locator('rocket-hangman');
  await expect(page.getByRole('link', { name: 'Other words' })).toBeVisible();
  await startRound(game);
  for (let turn = 0; turn < 2; turn++) {
    const word = await game.locator('[part~=prompt]').textContent();
    await page.keyboard.type(word === 'friend' ? '\nfreind\nfriend\n' : `\n${word}\n`);
  }
  await expect.poll(async () => (await storedRecords(page, 'saves'))[0]?.answers).toBe(2);

  await page.goto(`${site.url}#/progress`);
  await expect(page.locator('.week')).toContainText('1 of 2 ready');
  await expect(page.locator('.slip')).toHaveText('friend was written as freind');

  await page.clock.setSystemTime(new Date(2026, 0, 10, 8));
  await page.goto(site.url);
  await tile.press('Enter');
  await expect(button(page, 'Classic')).toBeVisible();
  await page.goto(`${site.url}#/lists`);
  await expect(page.locator('.list')).toContainText('friend');
  await expect(page.locator('.list')).not.toContainText('Test on');
});

test("a parent's recording reads the word in a test, on a device with no voice", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['microphone']);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      if (this.buffer?.sampleRate === 16_000) window.recordingsPlayed = (window.recordingsPlayed ?? 0) + 1;
      start.apply(this, given);
    };
  });
  await addList(page, site, ['zigzag', 'Zebedee']);
  await follow(page, 'Record');
  for (const after of ['1 of 2 recorded', 'All recorded']) {
    await button(page, 'Record').press('Enter');
    await expect(page.getByText(after)).toBeVisible();
  }
  // A context that never starts, as after a locked phone, is closed by the next play.
  await page.evaluate(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      AudioContext.prototype.resume = resume;
      window.deadContext = this;
      return new Promise(() => {});
    };
  });
  await button(page, 'Hear zigzag').press('Enter');
  await button(page, 'Hear zigzag').press('Enter');
  await expect.poll(() => page.evaluate('window.deadContext.state')).toBe('closed');
  await expect.poll(() => page.evaluate('window.recordingsPlayed')).toBe(1);

  const [{ id }] = await storedRecords(page, 'lists');
  await page.goto(`${site.url}#/rocket-hangman?list=${id}&mode=test&sound=on`);
  await startRound(page.locator('rocket-hangman'));
  await expect(page.locator('[part~=prompt]')).toHaveText('Spell it!');
  await expect.poll(() => page.evaluate('window.recordingsPlayed')).toBe(3);
  await expect(button(page, 'Peek')).toHaveCount(0);
});

test('a refused microphone is explained', async ({ page, context, site }) => {
  await context.grantPermissions([]);
  await addList(page, site, ['cat', 'dog']);
  await follow(page, 'Record');
  await button(page, 'Record').press('Enter');
  await expect(page.getByRole('alert')).toContainText('The microphone is blocked');
  expect(await storedRecords(page, 'recordings')).toEqual([]);
});
