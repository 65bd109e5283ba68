import type { Locator, Page } from '@playwright/test';
import type { TypeInvaders } from '../../../src/games/type-invaders/element.js';

/** Zaps one invader, then lets the rest land: winning takes minutes. */
export async function play(game: Locator, page: Page): Promise<void> {
  await page.clock.runFor(2400);
  await page.keyboard.type(await game.locator('[part~=prompt]').innerText());
  while ((await game.evaluate((element: TypeInvaders) => element.phase)) === 'playing') {
    await page.clock.runFor(20_000);
  }
}
