import type { Page } from '@playwright/test';
import { median, percent } from './figures.js';
import { PHONE, pressPlay, slowDown, SLOWDOWN, type Lab } from './lab.js';

const RUNS = 3;
const CROWD = 20;
const SPRINT_KEY_MS = 50;
/** Sixty words a minute. */
const KEY_MS = 200;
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

async function shareOnTime(page: Page): Promise<number> {
  const times = await page.evaluate(async (ms) => {
    const stamps = [await new Promise(requestAnimationFrame)];
    while ((stamps.at(-1) ?? 0) - (stamps[0] ?? 0) < ms)
      stamps.push(await new Promise(requestAnimationFrame));
    return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? 0));
  }, MEASURED_MS);
  return times.filter((ms) => ms < BUDGET_MS).length / times.length;
}

/** A full sky being shot down. */
async function battle(page: Page, url: string, slowdown: number): Promise<number> {
  await page.goto(`${url}#/type-invaders?seed=a&words=${WORDS}`);
  await pressPlay(page);
  // Quick typing makes the game send invaders quickly.
  await zap(page, CROWD, SPRINT_KEY_MS);
  await page
    .locator('.raider')
    .nth(CROWD - 1)
    .waitFor({ state: 'attached' });
  await slowDown(page, slowdown);
  const [share] = await Promise.all([shareOnTime(page), zap(page, MEASURED_MS / KEY_MS / 2, KEY_MS)]);
  return share;
}

/** The best that this machine can do: a blank page, on which one number changes as often as a key is typed. */
async function control(page: Page, _url: string, slowdown: number): Promise<number> {
  await page.setContent(
    `<p>0</p><script>setInterval(() => document.body.firstChild.textContent++, ${KEY_MS})</script>`,
  );
  await slowDown(page, slowdown);
  return shareOnTime(page);
}

export async function frames({ browser, site }: Lab): Promise<void> {
  console.log(
    `Frames under ${BUDGET_MS} ms, medians of ${RUNS}. The target is 95% in battle at ${SLOWDOWN}× slowdown.`,
  );
  for (const [scene, slowdown] of [
    [battle, 1],
    [battle, 2],
    [battle, SLOWDOWN],
    [control, SLOWDOWN],
  ] as const) {
    const shares: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage(PHONE);
      shares.push(await scene(page, site.url, slowdown));
      await page.close();
    }
    console.log(
      `${scene.name} at ${slowdown}×: ${percent(median(shares))} (${shares.map(percent).join(', ')})`,
    );
  }
}
