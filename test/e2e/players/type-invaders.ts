import type { Locator, Page } from '@playwright/test';
import type { TypeInvaders } from '../../../src/games/type-invaders/element.js';

/** Types every key as it appears. */
export async function play(game: Locator, page: Page): Promise<void> {
  const prompt = game.locator('[part~=prompt]');
  await game.locator('[part~=board]').focus();
  while ((await game.evaluate((element: TypeInvaders) => element.phase)) === 'playing') {
    const [target] = await prompt.allTextContents();
    if (target) await page.keyboard.press(target.trim());
    else await page.clock.runFor(800);
  }
}
