import { button, expect, expectPhase, finishRound, passGate, tabTo, TAGS, test } from '../e2e/support/app.js';
import { stopClock } from '../e2e/support/chance.js';

function listen({ shadowRoot }) {
  const region = shadowRoot.querySelector('[aria-live=polite][role=status]');
  window.heard = [];
  new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
}

async function expectFocusOn(control) {
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS('outline-style', 'solid');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const tag of TAGS) {
  test(`${tag} plays to the end by keyboard alone, and says what happens`, async ({ page, site }) => {
    await stopClock(page);
    await page.addInitScript(() => addEventListener('pointerdown', () => reportError('A pointer was used.')));
    await page.goto(site.url);
    const game = page.locator(tag);
    const tile = page.locator(`a[href="#/${tag}"]`);
    await tabTo(tile);
    await expectFocusOn(tile);
    await page.keyboard.press('Enter');
    await expectFocusOn(button(game, 'Play'));

    await game.evaluate(listen);
    await page.keyboard.press('Enter');
    await expectPhase(game, 'playing');
    await page.keyboard.press('Escape');
    await expectFocusOn(button(game, 'Resume'));
    await page.keyboard.press('Enter');
    await finishRound(game, page);
    await expectFocusOn(button(game, 'Play again'));

    const heard = await page.evaluate(() => window.heard);
    const player = await import(`../e2e/players/${tag}.ts`);
    let place = 0;
    for (const words of player.said) {
      place = heard.findIndex((said, index) => index >= place && words.test(said));
      expect(place, `${words} in:\n${heard.join('\n')}`).toBeGreaterThanOrEqual(0);
    }

    await tabTo(button(page, 'Back'), 'Shift+Tab');
    await page.keyboard.press('Enter');
    await expectFocusOn(tile);
  });
}

test('Tab goes into a new page, and back into it from its end', async ({ page, site }) => {
  await page.goto(site.url);
  await tabTo(page.getByRole('link', { name: 'Grown-ups' }));
  await page.keyboard.press('Enter');
  await passGate(page);
  await expect(page.locator('corner-page')).toBeFocused();
  await page.keyboard.press('Tab');
  await expectFocusOn(button(page, 'Back'));
  await page.keyboard.press('Tab');
  await tabTo(button(page, 'Back'));
});
