import { addPlayer, button, expect, expectPhase, finishRound, storedRecords, test } from './support/app.js';
import { stopClock } from './support/chance.js';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const gameIn = (page) => page.locator('balloon-game');
const expectTurnOf = (page, name) =>
  expect(page.getByRole('heading', { name: `Pass the phone to ${name}` })).toBeVisible();

/** A tap that is no part of a double tap. */
async function tap(page, name) {
  await button(page, name).waitFor();
  await page.clock.runFor(500);
  await button(page, name).click();
}

async function setOff(page) {
  for (const subject of ['Spelling', 'Typing', 'Chinese', 'Memory']) await page.getByLabel(subject).uncheck();
  await tap(page, 'Set off');
}

async function travelWith(page, site, names) {
  await stopClock(page);
  await page.goto(site.url);
  for (const name of names) {
    await addPlayer(page, name);
    await page.clock.runFor(500);
  }
  await page.goto(`${site.url}#/road-trip`);
  await setOff(page);
}

test('a double tap skips one child, and Arrived and New trip can be undone', async ({ page, site }) => {
  await travelWith(page, site, ['Mia', 'Omar', 'Zoe']);
  await page.clock.runFor(500);
  await button(page, 'Skip').dblclick();
  await expectTurnOf(page, 'Omar');

  await tap(page, 'Arrived');
  await tap(page, 'Undo');
  await expect(page.getByText('1 h to go')).toBeVisible();
  await expectTurnOf(page, 'Omar');

  await tap(page, 'Arrived');
  await tap(page, 'New trip');
  await expect.poll(() => storedRecords(page, 'journeys')).toEqual([]);
  await page.goBack();
  await page.getByRole('link', { name: /Road trip/ }).click();
  await tap(page, 'Undo');
  await expect.poll(() => storedRecords(page, 'journeys')).toHaveLength(1);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'We’re here!' })).toBeVisible();
});

test('a child who falls asleep mid-turn holds up neither this trip nor the next', async ({ page, site }) => {
  await travelWith(page, site, ['Mia', 'Omar']);
  for (const name of ['Ready!', 'Pause', 'Map']) await tap(page, name);
  await expectTurnOf(page, 'Mia');
  await tap(page, 'Ready!');
  await expectPhase(gameIn(page), 'paused');
  await expect(page.getByRole('group', { name: 'Road trip' })).toContainText('Mia');
  await tap(page, 'Skip');
  await expectTurnOf(page, 'Omar');

  for (const name of ['Ready!', 'Pause']) await tap(page, name);
  await button(page, 'Map').waitFor();
  await page.clock.fastForward('20:00:00');
  await tap(page, 'New trip');
  await setOff(page);
  await tap(page, 'Ready!');
  await expectPhase(gameIn(page), 'playing');
});

test('the first player takes the guest’s seat, and the time to go outlasts a wrong clock', async ({
  page,
  site,
}) => {
  await travelWith(page, site, []);
  await tap(page, 'Ready!');
  await expectPhase(gameIn(page), 'playing');
  await finishRound(gameIn(page), page);
  await tap(page, 'On we go');
  await page.goBack();
  await addPlayer(page, 'Mia');

  await page.clock.setSystemTime(Date.UTC(2020, 0, 1));
  await page.goto(`${site.url}#/road-trip`);
  await expect(page.getByText(/^\s*(1 h|5\d min) to go/)).toBeVisible();
  await tap(page, 'Arrived');
  await expect(page.locator('trip-postcard article')).toHaveText(/Mia.*Played 1 round.*Practised \d+ sums/s);
});

test('a second spelling turn is free play, except in Reception', async ({ page, site }) => {
  await stopClock(page);
  await page.goto(site.url);
  for (const [name, year] of Object.entries({ Mia: '0', Omar: '1' })) {
    await addPlayer(page, name, year);
    await page.clock.runFor(500);
  }
  await page.goto(`${site.url}#/road-trip`);
  for (const subject of ['Maths', 'Typing', 'Chinese', 'Memory']) await page.getByLabel(subject).uncheck();
  await tap(page, 'Set off');

  const game = page.locator('rocket-hangman');
  const startTurn = async (name, mode) => {
    await expectTurnOf(page, name);
    await tap(page, 'Ready!');
    await expectPhase(game, 'playing');
    await expect(game).toHaveAttribute('mode', mode);
  };
  for (const name of ['Mia', 'Omar', 'Mia']) {
    await startTurn(name, 'spell');
    // A round that is given up counts as a turn only once it has an answer.
    const word = await game.locator('[part~=prompt]').textContent();
    await tap(page, 'Cover');
    await page.clock.runFor(500);
    await page.keyboard.type(`${word}\n`);
    for (const step of ['Pause', 'Skip']) await tap(page, step);
  }
  await startTurn('Omar', 'classic');
});
