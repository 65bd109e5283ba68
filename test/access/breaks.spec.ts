import { readFileSync } from 'node:fs';
import { FOLDERS } from '../../scripts/languages/folders.js';
import { addPlayer, button, expect, test } from '../e2e/support/app.js';
import { stopClock, tap } from '../e2e/support/chance.js';
import { addPageTools } from './checks/page-tools.js';
import { speak } from './checks/wording.js';
import { look, MAY_SCROLL, SMALLEST } from './looking.js';

const DECK = JSON.parse(readFileSync('src/shell/trip/breaks.json', 'utf8'));

test.use({ hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

// The trip's tour meets one break only, and their lengths differ.
for (const size of SMALLEST) {
  test(`every break game fits ${size.width} × ${size.height} in each language`, async ({ page, site }) => {
    await stopClock(page);
    await page.addInitScript(addPageTools);
    await page.goto(site.url);
    for (const name of ['Mia', 'Omar']) await addPlayer(page, name);
    await page.goto(`${site.url}#/road-trip`);
    await button(page, 'Set off').click();
    await page.setViewportSize(size);

    const seen = [];
    const faults = [];
    while (seen.length < DECK.length) {
      await tap(page, button(page, '15 minutes longer'));
      await tap(page, button(page, 'Skip'));
      await page.clock.fastForward('10:00');
      const game = await page.locator('.break p').innerText();
      seen.push(game);
      const answer = page.locator('.break summary');
      if (await answer.isVisible()) await answer.click();
      for (const language of FOLDERS) {
        await page.evaluate(speak, language);
        const misfits = await look(page, game, `${language} ${size.width}`, MAY_SCROLL);
        faults.push(...misfits.map((fault) => `${game} | ${fault}`));
      }
      await page.evaluate(speak, 'en-GB');
      await tap(page, button(page, 'Carry on'));
    }
    expect(seen.sort()).toEqual(DECK.map(({ text }) => text).sort());
    expect(faults).toEqual([]);
  });
}
