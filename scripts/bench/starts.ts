import type { BrowserContext, Page } from '@playwright/test';
import { median } from './figures.js';
import { PHONE, slowDown, SLOWDOWN, TAGS, type Lab } from './lab.js';

const RUNS = 5;
const SLOW_LINE = {
  offline: false,
  latency: 400,
  downloadThroughput: 400_000 / 8,
  uploadThroughput: 400_000 / 8,
};

/** Notes when each screen's main control first takes its place, without polling, which would take the page's time. */
const WATCH = `
  window.shown = {};
  addEventListener('click', ({ timeStamp }) => (window.tappedAt = timeStamp), true);
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    new MutationObserver((_, observer) => {
      if (!root.querySelector('a.tile, .setup .main')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (shown[this.localName] = performance.now(), dispatchEvent(new Event('shown')))));
    }).observe(root, { childList: true });
    return root;
  };`;

/** Milliseconds from the latest tap, or from navigation, until an element has been painted. */
function painted(page: Page, tag: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const check = () => shown['${tag}'] && resolve(shown['${tag}'] - (window.tappedAt ?? 0));
    addEventListener('shown', check);
    check();
  })`);
}

async function openHome(
  context: BrowserContext,
  url: string,
  slowdown: number,
  slowLine: boolean,
): Promise<[Page, number]> {
  const page = await context.newPage();
  await page.addInitScript(WATCH);
  await slowDown(page, slowdown);
  if (slowLine) {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  }
  await page.goto(url, { waitUntil: 'commit' });
  return [page, await painted(page, 'home-screen')];
}

async function cold({ browser, site }: Lab): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext(PHONE);
    times.push((await openHome(context, site.url, SLOWDOWN, true))[1]);
    await context.close();
  }
  console.log(`Home, cold, at 400 kbit/s and 400 ms: ${median(times).toFixed(0)} ms (target 2500)`);
}

async function offline({ browser, site }: Lab): Promise<void> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'allow' });
  const [first] = await openHome(context, site.url, 1, false);
  await first.getByText('Ready offline').waitFor();
  await first.close();
  await site.stop();
  for (const slowdown of [1, SLOWDOWN]) {
    const times: Record<string, number[]> = {};
    for (const tag of Array.from({ length: RUNS }, () => TAGS).flat()) {
      const [page, launch] = await openHome(context, site.url, slowdown, false);
      await page.getByText('Ready offline').waitFor();
      await page.locator(`a[href="#/${tag}"]`).click({ delay: 80 });
      (times.launch ??= []).push(launch);
      (times[tag] ??= []).push(await painted(page, tag));
      await page.close();
    }
    const medians = Object.entries(times).map(([name, all]) => `${name} ${median(all).toFixed(0)}`);
    console.log(
      `Offline at ${slowdown}×, in ms (targets: launch 400, tile to game 200): ${medians.join(', ')}`,
    );
  }
}

export async function starts(lab: Lab): Promise<void> {
  await cold(lab);
  await offline(lab);
}
