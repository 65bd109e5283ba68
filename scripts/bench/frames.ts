import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../setup/browser.mjs';
import { serveSite } from '../support/site.js';
import { median, percent } from './figures.js';

const RUNS = 3;
const CROWD = 20;
const KEY_MS = 50;
const MEASURED_MS = 4000;
const BUDGET_MS = 17;
/** A word for each letter, so that the sky can fill up. */
const WORDS = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}m`).join(',');

/** Types the words on screen from inside the page, where a round trip to the driver cannot slow the typist. */
function zap(page: Page, words: number, keyMs: number): Promise<void> {
  return page.locator('type-invaders').evaluate(
    async (game, typist) => {
      for (let zapped = 0; zapped < typist.words;) {
        const word = game.shadowRoot?.querySelector('[part~="prompt"]')?.textContent.trim() ?? '';
        for (const key of word || ['Shift']) {
          game.dispatchEvent(new KeyboardEvent('keydown', { key }));
          await new Promise((resolve) => setTimeout(resolve, typist.keyMs));
        }
        zapped += Number(word !== '');
      }
    },
    { words, keyMs },
  );
}

/** The time between frames while a full sky is being shot at. */
async function frameTimes(page: Page): Promise<{ times: number[]; fewest: number }> {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  // Quick typing makes the game send invaders quickly.
  await zap(page, CROWD, KEY_MS);
  const raiders = page.locator('.raider');
  await raiders.nth(CROWD - 1).waitFor({ state: 'attached' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  let measuring = true;
  const times = page
    .evaluate(async (ms) => {
      const stamps = [await new Promise(requestAnimationFrame)];
      while ((stamps.at(-1) ?? 0) - (stamps[0] ?? 0) < ms)
        stamps.push(await new Promise(requestAnimationFrame));
      return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? 0));
    }, MEASURED_MS)
    .finally(() => (measuring = false));
  let fewest = CROWD;
  while (measuring) {
    await zap(page, 1, KEY_MS * 4);
    fewest = Math.min(fewest, await raiders.count());
  }
  return { times: await times, fewest };
}

export async function frames(): Promise<void> {
  const site = await serveSite(process.env.SITE_FOLDER);
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const shares: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    await page.goto(`${site.url}#/type-invaders?no-save&seed=a&words=${WORDS}`);
    const { times, fewest } = await frameTimes(page);
    const onTime = times.filter((ms) => ms < BUDGET_MS).length;
    shares.push(onTime / times.length);
    console.log(
      `${onTime} of ${times.length} frames under ${BUDGET_MS} ms, with ${fewest} to ${CROWD} invaders`,
    );
    await page.close();
  }
  console.log(`Median: ${percent(median(shares))} at 4× slowdown.`);
  await browser.close();
  await site.stop();
}
