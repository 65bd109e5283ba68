import { PHONE, pressPlay, TAGS, type Lab } from './lab.js';

const SETTLE_MS = 1500;
const WATCHED_MS = 6000;

const WAYS_TO_STOP = {
  paused: `game.pause()`,
  // A headless page is never really hidden, so it is told that it is.
  hidden: `Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))`,
};
const KEEP_AUDIO =
  'window.AudioContext = class extends AudioContext { constructor() { window.audio = super(); } }';

export async function idle({ browser, site }: Lab): Promise<void> {
  console.log(
    `Script time in ${WATCHED_MS} ms, and the state of the audio. The target is none, and suspended.`,
  );
  for (const tag of TAGS) {
    for (const [way, stop] of Object.entries(WAYS_TO_STOP)) {
      const page = await browser.newPage(PHONE);
      const devtools = await page.context().newCDPSession(page);
      const scriptMs = async (): Promise<number> =>
        1000 *
        ((await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
          ?.value ?? NaN);
      await devtools.send('Performance.enable');
      await page.addInitScript(KEEP_AUDIO);
      await page.goto(`${site.url}#/${tag}?sound=on`);
      await pressPlay(page);
      await page.locator('[part~=board]').waitFor();
      await page.locator(tag).evaluate((game) => void Object.assign(window, { game }));
      await page.evaluate(stop);
      await page.waitForTimeout(SETTLE_MS);
      const before = await scriptMs();
      await page.waitForTimeout(WATCHED_MS);
      console.log(
        `${tag} ${way}: ${((await scriptMs()) - before).toFixed(2)} ms, ${await page.evaluate<string>('audio.state')}`,
      );
      await page.close();
    }
  }
}
