import type { CDPSession } from '@playwright/test';
import { Random } from '../../src/core/random.js';
import { mash } from '../support/mash.js';
import { percent } from './figures.js';
import { PHONE, type Lab } from './lab.js';

const EARLY = 20;
const LATE = 200;
const THINKING_MS = 6000;
/** Options under which a round is soon over. */
const SHORT_ROUNDS = {
  'balloon-game': 'level=hard',
  'rocket-hangman': 'level=hard',
  'type-invaders': 'mode=classic&pace=fast',
  'pictogram-deck': 'mode=review',
  'simon-board': 'level=hard',
};

type Game = HTMLElement & { phase: string; start(): Promise<void>; reset(): void };

async function weigh(devtools: CDPSession): Promise<{ heap: number; nodes: number }> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return { heap: usedSize, nodes: (await devtools.send('Memory.getDOMCounters')).nodes };
}

export async function growth({ browser, site }: Lab): Promise<void> {
  console.log(`Growth from round ${EARLY} to round ${LATE}, weighed at set-up. The target is under 10%.`);
  for (const [tag, options] of Object.entries(SHORT_ROUNDS)) {
    const page = await browser.newPage({ ...PHONE, hasTouch: true, reducedMotion: 'reduce' });
    const devtools = await page.context().newCDPSession(page);
    const [game, random] = [page.locator(tag), Random.fromSeed(tag)];
    const playRounds = async (count: number): ReturnType<typeof weigh> => {
      for (let round = 0; round < count; round++) {
        await game.evaluate((element: Game) => element.start());
        while (await game.evaluate((element: Game) => element.phase !== 'result')) {
          await mash(game, random.fraction());
          await page.clock.fastForward(THINKING_MS);
        }
      }
      await game.evaluate((element: Game) => element.reset());
      await page.clock.runFor(THINKING_MS);
      return weigh(devtools);
    };
    await page.clock.install();
    await page.goto(`${site.url}#/${tag}?${options}`);
    const [early, late] = [await playRounds(EARLY), await playRounds(LATE - EARLY)];
    const heap = `${(early.heap / 1e6).toFixed(2)} to ${(late.heap / 1e6).toFixed(2)} MB (${percent(late.heap / early.heap - 1)})`;
    console.log(`${tag}: heap ${heap}, DOM nodes ${early.nodes} to ${late.nodes}`);
    await page.close();
  }
}
