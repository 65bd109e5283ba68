import type { Browser, BrowserContext } from '@playwright/test';
import type { Memory } from '../../src/core/mastery.js';
import { Random } from '../../src/core/random.js';
import { remember } from '../../src/core/scheduler.js';
import { emptySummary, withRound, type RoundRecord } from '../../src/core/summary.js';
import { TABLES } from '../../src/games/balloon-game/rules/facts.js';
import { GUEST } from '../../src/storage/tables.js';
import { median } from './figures.js';
import { PHONE, type Lab } from './lab.js';

const ROUNDS = 50_000;
const BATCH = 5000;
const RUNS = 9;
const OWNER = { player: GUEST, game: 'balloon-game' };
const SCREENS = [
  { name: 'home', hash: '', ready: 'a.tile' },
  { name: 'Balloon Pop', hash: '#/balloon-game', ready: 'role=button[name="Play"]' },
];

function pastRound(index: number, random: Random): RoundRecord {
  const items = Array.from({ length: 10 }, () => `${random.pick(TABLES)}×${random.pick(TABLES)}`);
  return {
    ...OWNER,
    id: String(index).padStart(5, '0'),
    contest: 'mode=classic',
    outcome: 'won',
    stars: 3,
    score: 10,
    scoreUnit: 'points',
    lowerIsBetter: false,
    durationMs: 40_000,
    endedAt: Date.now() - (ROUNDS - index) * 3_600_000,
    practice: items.map((item) => ({ item, right: 1, wrong: 0, ms: 3000 })),
    signature: '',
  };
}

/** A browser profile that has opened the game once and then finished `rounds`. */
async function deviceWith(browser: Browser, url: string, rounds: RoundRecord[]): Promise<BrowserContext> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.goto(`${url}#/${OWNER.game}`);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  // A page with nothing moving on it leaves the processor free for the writing.
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${url}blank`);
  const store = (table: string, records: unknown[]): Promise<void> =>
    page.evaluate(
      ({ name, json }) =>
        new Promise<void>((resolve, reject) => {
          const opening = indexedDB.open('backseat-arcade');
          opening.addEventListener('success', () => {
            const transaction = opening.result.transaction(name, 'readwrite');
            for (const record of JSON.parse(json) as unknown[]) transaction.objectStore(name).put(record);
            transaction.addEventListener('complete', () => resolve());
            transaction.addEventListener('abort', () => reject(new Error(`Could not fill ${name}.`)));
            opening.result.close();
          });
        }),
      { name: table, json: JSON.stringify(records) },
    );
  for (let start = 0; start < rounds.length; start += BATCH)
    await store('rounds', rounds.slice(start, start + BATCH));
  if (rounds.length > 0) {
    const items = rounds.reduce<Memory[]>(
      (memories, round) => remember(memories, round.practice, round.endedAt),
      [],
    );
    await store('summaries', [rounds.reduce(withRound, emptySummary(OWNER.player, OWNER.game))]);
    await store('memories', [{ ...OWNER, items }]);
  }
  await page.close();
  return context;
}

/** Milliseconds from the start of navigation in a new tab until `ready` is on the page. */
async function timeToOpen(context: BrowserContext, url: string, ready: string): Promise<number> {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: 'commit' });
  // `waitFor` backs off between looks, which would round the time up by hundreds of milliseconds.
  while ((await page.locator(ready).count()) === 0) {
    if ((await page.evaluate(() => performance.now())) > 30_000) throw new Error(`${url} did not open.`);
  }
  return page.evaluate(() => performance.now()).finally(() => page.close());
}

export async function history({ browser, site }: Lab): Promise<void> {
  const random = Random.fromSeed('history');
  const rounds = Array.from({ length: ROUNDS }, (_, index) => pastRound(index, random));
  const empty = { context: await deviceWith(browser, site.url, []), times: [] as number[] };
  const full = { context: await deviceWith(browser, site.url, rounds), times: [] as number[] };
  console.log(`Chromium ${browser.version()}, interleaved medians of ${RUNS}.`);
  for (const { name, hash, ready } of SCREENS) {
    for (let run = 0; run < RUNS; run++) {
      for (const device of run % 2 === 0 ? [empty, full] : [full, empty])
        device.times.push(await timeToOpen(device.context, site.url + hash, ready));
    }
    const [none, many] = [median(empty.times.splice(0)), median(full.times.splice(0))];
    console.log(
      `${name}: ${none.toFixed(0)} ms with none, ${many.toFixed(0)} ms with ${ROUNDS} rounds, ${(many / none).toFixed(2)}×`,
    );
  }
}
