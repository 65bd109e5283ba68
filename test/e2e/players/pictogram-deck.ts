import type { Locator, Page } from '@playwright/test';

/** Longer than the celebration that follows the last pair. */
const FINALE_MS = 3000;

async function read(card: Locator): Promise<string> {
  await card.click({ force: true });
  return (await card.locator('[lang=zh-Hans]').first().textContent()) ?? '';
}

/** Looks at every card, then turns over the pairs that are left. */
export async function play(game: Locator, page: Page): Promise<void> {
  const cards = game.locator('[part~=choice]');
  const pairs = new Map<string, Locator[]>();
  await cards.first().waitFor();
  for (const card of await cards.all()) {
    const character = await read(card);
    pairs.set(character, [...(pairs.get(character) ?? []), card]);
  }
  for (const [character, pair] of pairs) {
    const matched = game.locator('[part~=choice].matched', { hasText: character });
    while ((await matched.count()) === 0) {
      for (const card of pair) await card.click({ force: true });
    }
  }
  await page.clock.runFor(FINALE_MS);
}
