import {
  addPlayer,
  button,
  expect,
  expectPhase,
  finishRound,
  passGate,
  storedRecords,
  test,
  waitForWorker,
} from './support/app.js';
import { stopClock, tap } from './support/chance.js';
import { storeDrive } from './support/drive.js';
import { said, withVoices } from './support/speech.js';

const DAY = 86_400_000;

async function tapNext(page, tag) {
  await tap(page, page.getByRole('link', { name: 'Next', exact: true }));
  await expectPhase(page.locator(tag), 'playing');
  await expect(page.locator(tag)).toHaveJSProperty('guided', true);
  return page.locator(tag);
}

async function skip(page) {
  await tap(page, button(page, 'Pause'));
  await tap(page, button(page, 'Something else'));
}

const practised = async (game) => (await game.getAttribute('practise')).split(',');

test.beforeEach(({ page }) => stopClock(page));

test('a first day ends happily offline, and the second begins with what is due', async ({ page, site }) => {
  await page.goto(site.url);
  await waitForWorker(page);
  await site.stop();
  await button(page, 'Age 8').click();
  await tap(page, page.getByRole('link', { name: 'Grown-ups' }));
  await passGate(page);
  await expect(page.getByText('The 3 times table')).toBeVisible();
  for (const subject of ['Spelling', 'Typing', 'Chinese']) {
    await page.getByRole('checkbox', { name: subject }).press('Space');
    await expect(page.getByRole('checkbox', { name: subject })).not.toBeChecked();
  }
  await expect(page.getByRole('checkbox', { name: 'Maths' })).toBeDisabled();
  await page.getByLabel('A day’s drive').selectOption('5');
  await tap(page, button(page, 'Back'));
  await expect.poll(async () => (await storedRecords(page, 'settings'))[0]?.options.minutes).toBe(5);

  const game = await tapNext(page, 'balloon-game');
  expect(await practised(game)).toContain('7×3');
  // A long look out of the window counts for four minutes at most.
  await page.clock.fastForward('30:00');
  await finishRound(game, page);
  await tap(page, button(page, 'On we go'));
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '80');
  await expect(button(page, 'Go!')).toBeFocused();
  await expect(page.locator('.stop .stars .icon')).toHaveCount(3);

  await storeDrive(page, 3);
  await page.reload();
  await expect(page.getByText('6 stars today')).toBeVisible();
  await tap(page, button(page, 'All done'));
  await tap(page, page.getByRole('link', { name: 'Next', exact: true }));
  await expect(page.getByRole('heading', { name: 'You made it!' })).toBeVisible();
  await tap(page, button(page, 'All done'));

  await page.clock.fastForward(7 * DAY);
  const review = await practised(await tapNext(page, 'balloon-game'));
  const [{ items }] = await storedRecords(page, 'memories');
  expect(items.map(({ item }) => item)).toEqual(expect.arrayContaining(review));
  expect(review.length).toBeLessThan(12);
});

test('each child has their own road, and the week’s list comes first', async ({ page, site }) => {
  await page.goto(`${site.url}#/edit-list`);
  await page.locator('textarea').fill('friend\nbecause');
  await page.clock.runFor(1000);
  await button(page, 'Save 2 words').click();
  await expect.poll(() => storedRecords(page, 'lists')).toHaveLength(1);
  await page.goto(site.url);
  await addPlayer(page, 'Mia', '0');
  await page.clock.runFor(500);
  await addPlayer(page, 'Omar', '5');
  await page.goto('about:blank');
  await page.goto(`${site.url}#/lists`);
  await expect(page.getByText('Give a list a test day, and the Next button')).toBeVisible();
  await page.getByRole('link', { name: 'Test day' }).press('Enter');
  await page.getByLabel('Who is it for?').selectOption({ label: 'Omar' });
  await button(page, 'Give this list').press('Enter');
  await expect(page.getByText('0 of 2 ready')).toBeVisible();
  await page.goto(site.url);

  await tap(page, page.getByRole('button', { name: 'Mia' }));
  expect((await practised(await tapNext(page, 'balloon-game')))[0]).toMatch(/^counting:/);
  await tap(page, button(page, 'Back'));

  await tap(page, page.getByRole('button', { name: 'Omar' }));
  const spelling = await tapNext(page, 'rocket-hangman');
  expect(await spelling.evaluate(({ words }) => words.map(({ word }) => word))).toEqual([
    'friend',
    'because',
  ]);
  await skip(page);
  await expect(page.getByRole('heading', { name: 'Tricky times' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
});

test('a round comes back after a reload, and the road is read to a small child', async ({ page, site }) => {
  await withVoices(page, 'Daniel');
  await page.goto(site.url);
  await button(page, 'Age 6').click();
  const game = await tapNext(page, 'balloon-game');
  await expect.poll(() => storedRecords(page, 'saves')).toHaveLength(1);
  await page.reload();
  await expectPhase(game, 'paused');
  await tap(page, button(page, 'Something else'));
  await button(page, 'Go!').waitFor();
  await expect
    .poll(async () => (await said(page)).map(({ text }) => text).join(' '))
    .toContain('Next stop: Blast-Off');
  await page.clock.runFor(500);
  // The sign never stands still.
  await page.locator('.nearest label').click({ force: true });
  await expectPhase(page.locator('rocket-hangman'), 'playing');
});
