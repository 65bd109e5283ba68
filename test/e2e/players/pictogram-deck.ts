import type { Locator, Page } from "@playwright/test";

/** Longer than the celebration that follows the last pair. */
const FINALE_MS = 3000;

/** Looks at every card, two at a time, then turns over the pairs that are left. */
export async function play(game: Locator, page: Page): Promise<void> {
  const cards = game.locator("[part~=choice]");
  const places = new Map<string, Locator[]>();
  await cards.first().waitFor();
  for (const card of await cards.all()) {
    await card.click({ force: true });
    const character = await card.locator("[lang=zh-Hans]").innerText();
    places.set(character, [...(places.get(character) ?? []), card]);
  }
  await page.clock.runFor(FINALE_MS);
  for (const card of [...places.values()].flat()) {
    if ((await card.getAttribute("aria-disabled")) !== "true")
      await card.click({ force: true });
  }
  await page.clock.runFor(FINALE_MS);
}
