import type { Page } from '@playwright/test';
import { Random } from '../../src/core/random.js';
import { quantile } from './figures.js';
import { PHONE, pressPlay, slowDown, SLOWDOWN, TAGS, type Lab } from './lab.js';

const INPUTS = 24;
const THINKING_MS = 700;
/** The browser reports no interaction that is quicker than this. */
const QUICKEST_MS = 16;

const WATCH = `
  window.delays = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId) delays.set(interactionId, Math.max(duration, delays.get(interactionId) ?? 0));
  }).observe({ type: 'event', durationThreshold: ${QUICKEST_MS} });`;

/** Taps a choice or, where there is none, types the target. False if there was nothing to do. */
async function giveInput(page: Page, tag: string, luck: number): Promise<boolean> {
  const next = await page
    .locator(tag)
    .evaluate(async (game: HTMLElement & { phase: string; start(): Promise<void> }, share) => {
      if (game.phase === 'result') return void (await game.start());
      const choices = [
        ...(game.shadowRoot?.querySelectorAll('[part~=choice]:not([aria-disabled=true])') ?? []),
      ];
      const box = choices[Math.floor(share * choices.length)]?.getBoundingClientRect();
      return box
        ? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
        : game.shadowRoot?.querySelector('[part~=prompt] u')?.textContent;
    }, luck);
  if (typeof next === 'string') await page.keyboard.press(next);
  else if (next) await page.mouse.click(next.x, next.y);
  return Boolean(next);
}

async function delaysIn({ browser, site }: Lab, tag: string, slowdown: number): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  const random = Random.fromSeed(tag);
  await page.goto(`${site.url}#/${tag}?seed=a`);
  await pressPlay(page);
  await page.waitForTimeout(3000);
  await page.evaluate(WATCH);
  await slowDown(page, slowdown);
  for (let given = 0; given < INPUTS; await page.waitForTimeout(THINKING_MS))
    given += Number(await giveInput(page, tag, random.fraction()));
  const delays = await page.evaluate<number[]>('[...delays.values()]');
  await page.close();
  return Array.from({ length: INPUTS }, (_, index) => delays[index] ?? QUICKEST_MS);
}

export async function input(lab: Lab): Promise<void> {
  console.log(
    `Input to next paint over ${INPUTS} inputs: median and 95th percentile, in ms. The target is 50 at ${SLOWDOWN}×.`,
  );
  for (const tag of TAGS) {
    for (const slowdown of [1, SLOWDOWN]) {
      const delays = await delaysIn(lab, tag, slowdown);
      console.log(
        `${tag} at ${slowdown}×: ${quantile(delays, 0.5).toFixed(0)}, ${quantile(delays, 0.95).toFixed(0)}`,
      );
    }
  }
}
