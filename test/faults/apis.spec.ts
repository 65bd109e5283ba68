import { button, expect, expectPhase, startRound, test } from '../e2e/support/app.js';
import { stopClock } from '../e2e/support/chance.js';

const FAULTS = {
  missing: () => {
    for (const name of ['vibrate', 'wakeLock', 'share', 'clipboard', 'storage'])
      delete Navigator.prototype[name];
    delete window.AudioContext;
  },
  failing: () => {
    const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    Object.assign(AudioContext.prototype, { resume: refuse, suspend: refuse, close: refuse });
    Object.assign(navigator.wakeLock, { request: refuse });
    Object.assign(navigator.clipboard, { writeText: refuse });
    Object.assign(navigator.storage, { persist: refuse });
    Object.assign(navigator, {
      share: refuse,
      vibrate: () => {
        throw new DOMException('', 'NotAllowedError');
      },
    });
  },
  hanging: () => {
    const never = () => new Promise(() => {});
    Object.assign(AudioContext.prototype, { resume: never, suspend: never, close: never });
    Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'interrupted' });
    Object.assign(navigator.wakeLock, { request: never });
  },
};

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

for (const [kind, fault] of Object.entries(FAULTS)) {
  test(`play goes on with audio, vibration, wake lock and share ${kind}`, async ({ page, site }) => {
    await page.addInitScript(fault);
    await stopClock(page);
    await page.goto(`${site.url}#/simon-board?sound=on&mode=eyes-up`);
    const game = page.locator('simon-board');
    await startRound(game);
    for (const name of ['Pause', 'Resume']) await button(game, name).click();
    await expect(async () => {
      await page.clock.runFor(3000);
      await page.keyboard.type('gryb');
      expect(await game.evaluate((element) => element.phase)).toBe('result');
    }).toPass({ intervals: [0], timeout: 60_000 });

    await page.goto(`${site.url}#/grown-ups`);
    await page.getByRole('textbox').fill('Hello');
    await button(page, 'Share or copy').click();
    await expect(page.getByRole('textbox')).toHaveValue('Hello');
  });
}

/** In the page: `lockPhone` leaves every context there is dead, and `heard` counts the sounds started in a live one. */
function fakeLocking() {
  let live = new Set();
  window.AudioContext = class extends AudioContext {
    constructor() {
      live.add(super());
    }
  };
  for (const { name, prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...given) {
      if (window.heard && live.has(this.context)) window.heard[name]++;
      start.apply(this, given);
    };
  }
  window.lockPhone = () => {
    for (const value of [true, false]) {
      live = new Set();
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
    window.heard = { OscillatorNode: 0, AudioBufferSourceNode: 0 };
  };
}

for (const [what, tag, query, isHeard] of [
  // More notes than the button's own click.
  ['music', 'type-invaders', '', 'heard.OscillatorNode > 8'],
  ['a recording', 'pictogram-deck', '&mode=tones', 'heard.AudioBufferSourceNode > 0'],
]) {
  test(`${what} plays in a new context after the phone was locked`, async ({ page, site }) => {
    await page.addInitScript(fakeLocking);
    await page.goto(`${site.url}#/${tag}?sound=on&seed=a${query}`);
    const game = page.locator(tag);
    await startRound(game);
    await page.evaluate('lockPhone()');
    await button(game, 'Resume').press('Enter');
    if (query) await game.locator('.hear').press('Enter');
    await expect.poll(() => page.evaluate(isHeard)).toBe(true);
  });
}

test('the tap that turns sound on to hear a recording plays it', async ({ page, site }) => {
  await page.addInitScript(fakeLocking);
  await page.addInitScript('window.heard = { AudioBufferSourceNode: 0 }');
  await page.goto(`${site.url}#/pictogram-deck?mode=tones`);
  const game = page.locator('pictogram-deck');
  await startRound(game);
  await game.locator('.hear').press('Enter');
  await expect.poll(() => page.evaluate('heard.AudioBufferSourceNode')).toBe(1);
});

test('sound that was interrupted returns on the next tap', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  await page.goto(`${site.url}#/rocket-hangman?sound=on`);
  const game = page.locator('rocket-hangman');
  const state = () => page.evaluate(() => window.audio.state);
  await startRound(game);
  await expect.poll(state).toBe('running');
  await page.evaluate(() => window.audio.suspend());
  expect(await state()).toBe('suspended');
  await button(game, 'e').click();
  await expect.poll(state).toBe('running');
  await expectPhase(game, 'playing');
});
