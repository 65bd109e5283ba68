import { expect, test } from '../e2e/support/app.js';
import { stopClock } from '../e2e/support/chance.js';
import { appTours } from './app-tours.js';
import { findMisfits } from './checks/fit.js';
import { settle } from './checks/motion.js';
import { addPageTools } from './checks/page-tools.js';
import { gameTours } from './game-tours.js';

/** Reading pages, long lists of choices and rows of any length may scroll. Home and the games may not. */
export const MAY_SCROLL =
  'main > :not(home-screen, game-screen), textarea, .options-sheet .panel-body, .players, .shelf, .marks, .missed-list, .panel-body:has([open]), .result-detail:has([open])';

export const SMALLEST = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

/** Set PICTURES to a folder to keep a picture of each state in each setting. */
export async function look(page, name, setting, mayScroll) {
  const faults = [...(await page.evaluate(settle)), ...(await page.evaluate(findMisfits, mayScroll))];
  if (process.env.PICTURES)
    await page.screenshot({ path: `${process.env.PICTURES}/${setting}/${name}.png`, scale: 'css' });
  return faults.map((fault) => `${setting}: ${fault}`);
}

/** The page's requests that have yet to end. */
function downloadsOf(page) {
  const downloads = new Set();
  page.on('request', (request) => request.frame() === page.mainFrame() && downloads.add(request));
  // Those of a document that has gone may never be heard of again.
  page.on('domcontentloaded', () => downloads.clear());
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => downloads.delete(request));
  return downloads;
}

/** Makes a test of each tour, which fails on any fault that `inspect` finds in a state. */
export function inEveryState(claim, inspect) {
  test.use({ hasTouch: true, deviceScaleFactor: 2, contextOptions: { reducedMotion: 'reduce' } });
  for (const [title, tour] of Object.entries({ ...appTours, ...gameTours })) {
    test(`${title}: every state ${claim}`, async ({ page, site }) => {
      await stopClock(page);
      await page.addInitScript(addPageTools);
      const devtools = await page.context().newCDPSession(page);
      const downloads = downloadsOf(page);
      for await (const state of tour(page, site)) {
        const name = `${title}, ${state}`;
        await expect
          .poll(() => [...downloads].map((request) => request.url()), { intervals: [20] })
          .toEqual([]);
        await page.evaluate(() => document.fonts.ready);
        const faults = await inspect(page, name, devtools);
        expect.soft([...new Set(faults)].map((fault) => `${name} | ${fault}`)).toEqual([]);
      }
    });
  }
}
