import { button, expect, expectPhase, phaseOf, test } from './support/app.js';
import { stopClock } from './support/chance.js';

test.use({ hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

async function open(page, site, route) {
  await stopClock(page);
  await page.addInitScript(() => {
    window.answers = 0;
    addEventListener('game-answer', () => window.answers++);
  });
  await page.goto(`${site.url}#/${route}`);
  return page.locator('.game');
}

/** Taps where the control is, twice, a little apart in place and `gap` apart in time. */
async function tapTwice(page, control, gap = 150) {
  await page.clock.runFor(500);
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(gap);
  await page.touchscreen.tap(x + width / 2 + 6, y + height / 2 - 6);
}

test('a double tap on Resume picks no balloon and types no digit', async ({ page, site }) => {
  for (const mode of ['classic', 'check']) {
    const game = await open(page, site, `balloon-game?mode=${mode}`);
    await tapTwice(page, button(game, 'Play'));
    await tapTwice(page, button(game, 'Pause'));
    await tapTwice(page, button(game, 'Resume'));
    await expectPhase(game, 'playing');
    await expect(game.locator('[part~=prompt]')).toContainText('?');
    expect(await page.evaluate(() => window.answers)).toBe(0);
  }
});

test('a double tap on OK does not press Play, and a second thought does', async ({ page, site }) => {
  const game = await open(page, site, 'balloon-game');
  await button(game, 'How to play').tap();
  await tapTwice(page, button(game, 'OK'));
  await game.evaluate((element) => element.updateComplete);
  expect(await phaseOf(game)).toBe('setup');
  await page.clock.runFor(500);
  await button(game, 'Play').tap();
  await expectPhase(game, 'playing');
});

test('a bounce is one press, and a fast repeat is two', async ({ page, site }) => {
  const game = await open(page, site, 'balloon-game?mode=check&untimed');
  await button(game, 'Play').tap();
  await tapTwice(page, button(game, '4'), 60);
  await tapTwice(page, button(game, '7'), 140);
  await expect(game.locator('[part~=prompt]')).toContainText('= 477');
});
