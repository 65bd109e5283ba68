import { addPlayer, button, expect, storedRecords, test, waitForWorker } from './support/app.js';
import { fixTheDate, stopClock } from './support/chance.js';

/** In the page: a voice that goes on speaking until it is cancelled, and a count of wake locks. */
function fakeDevice() {
  window.device = { saying: '', locks: 0 };
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => [{ name: 'Daniel', lang: 'en-GB', localService: true }];
  speechSynthesis.speak = ({ text, onstart }) => text && ((window.device.saying = text), onstart());
  speechSynthesis.cancel = () => (window.device.saying = '');
  navigator.wakeLock.request = async () => (
    window.device.locks++,
    { release: async () => window.device.locks-- }
  );
}

const expectDevice = (page, saying, locks) =>
  expect
    .poll(() => page.evaluate(() => window.device))
    .toEqual({ saying: expect.stringMatching(saying), locks });

test('it speaks and stays awake until it is tapped, hidden or left', async ({ page, site }) => {
  await stopClock(page);
  await page.addInitScript(fakeDevice);
  await page.goto(`${site.url}#/car-quiz`);
  await button(page, 'Turn the sound on and play').click();
  await expectDevice(page, /passengers only/, 1);
  await page.mouse.click(10, 200);
  await expectDevice(page, /^$/, 0);
  await page.mouse.click(200, 830);
  await expectDevice(page, /passengers only/, 1);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expectDevice(page, /^$/, 0);
  await page.keyboard.press('Space');
  await expectDevice(page, /passengers only/, 1);
  await button(page, 'Back').click();
  await expectDevice(page, /^$/, 0);
});

test('offline and with no voice, a passenger reads it, and marks store nothing', async ({ page, site }) => {
  await fixTheDate(page);
  await page.addInitScript(() => (speechSynthesis.getVoices = () => []));
  await page.goto(site.url);
  await waitForWorker(page);
  await site.stop();
  await page.getByRole('link', { name: 'Car quiz' }).click();
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await button(page, 'A passenger reads').click();
  for (let turn = 0; turn < 12; turn++) {
    await expect(page.locator('.bubble')).toContainText(turn % 2 ? 'How do you spell' : 'What is');
    await button(page, 'Tap anywhere for the answer').press('Enter');
    await button(page, 'Got it right').press('Enter');
    await button(page, 'Tap anywhere to go on').press('Enter');
  }
  await expect(page.getByText('You got 12 answers right!')).toBeVisible();
  for (const table of ['memories', 'rounds', 'saves']) expect(await storedRecords(page, table)).toEqual([]);
});

test('a trip is read to a small child, and the quiz can be its break', async ({ page, site }) => {
  await stopClock(page);
  await page.addInitScript(fakeDevice);
  await page.goto(`${site.url}#/car-quiz`);
  await button(page, 'Turn the sound on and play').click();
  await button(page, 'Back').click();
  await page.clock.runFor(500);
  await addPlayer(page, 'Mia', '0');
  await addPlayer(page, 'Omar', '4');
  await page.getByRole('link', { name: /Road trip/ }).click();
  await button(page, 'Set off').click();
  await expectDevice(page, /^Pass the phone to Mia\./, 0);
  await page.clock.fastForward('05:00');
  await button(page, 'Skip').click();
  await expectDevice(page, /^$/, 0);
  await page.clock.fastForward('15:00');
  await expectDevice(page, /^Passengers, look outside! ./, 0);
  await page.getByRole('link', { name: 'Car quiz' }).click();
  await button(page, 'Play').waitFor();
  await button(page, 'Back').click();
  await expect(page.getByRole('heading', { name: 'Pass the phone to Omar' })).toBeVisible();
});
