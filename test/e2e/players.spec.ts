import {
  addPlayer,
  button,
  expect,
  expectPhase,
  finishRound,
  openGame,
  passGate,
  startRound,
  storedRecords,
  test,
} from './support/app.js';
import { stopClock } from './support/chance.js';

const MARKUP = '<b>Mia</b> 美';

test('siblings share a phone, each with their own scores, level and round', async ({ page, site }) => {
  await stopClock(page);
  await page.goto(site.url);
  const game = await openGame(page, 'balloon-game');
  await startRound(game);
  await finishRound(game, page);
  await button(page, 'Back').click();

  await test.step('the first player keeps the guest’s progress', async () => {
    await addPlayer(page, MARKUP);
    await expect(button(page, MARKUP)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.best')).toHaveCount(1);
    await openGame(page, 'balloon-game');
    await startRound(game);
    await page.goBack();
  });

  await test.step('a second starts at their year’s level, and sees the family’s scores', async () => {
    await addPlayer(page, 'Omar', '6');
    await expect(page.locator('.best')).toHaveCount(0);
    await expect(await openGame(page, 'simon-board')).toHaveJSProperty('level', 'hard');
    await page.goto(`${site.url}#/balloon-game?level=easy&year=none`);
    await button(game, 'Best scores').click();
    await expect(game.locator('.scores bdi')).toHaveText([MARKUP]);
    await page.goto(`${site.url}#/`);
  });

  await test.step('switching back finds the round that was left', async () => {
    await button(page, MARKUP).click();
    await expectPhase(await openGame(page, 'balloon-game'), 'paused');
    await page.goBack();
  });

  await test.step('renaming keeps everything, and deleting says what goes', async () => {
    await page.getByRole('link', { name: 'Players' }).click();
    await passGate(page);
    await page.locator('.card.player').first().click();
    await page.getByLabel('Name').fill('Mia');
    await page.keyboard.press('Enter');
    // With the clock stopped, a second tap on this spot would be half of a double tap.
    await page.clock.runFor(500);
    await page.getByRole('button', { name: /^Mia/ }).click();
    await button(page, 'Delete').click();
    await expect(page.getByRole('dialog', { name: 'Delete Mia?' })).toContainText('1 round, 3 stars');
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect.poll(() => storedRecords(page, 'players')).toMatchObject([{ name: 'Omar', year: 6 }]);
    for (const table of ['rounds', 'summaries', 'memories', 'saves', 'stickers'])
      expect(await storedRecords(page, table)).toEqual([]);
  });
});
