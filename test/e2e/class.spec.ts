import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import Papa from 'papaparse';
import { Random } from '../../src/core/random.js';
import { FINALE_MS } from '../../src/games/rocket-hangman/rules/classic.js';
import { handIn, task } from '../support/hand-ins.js';
import { button, expect, expectPhase, gate, passGate, test, waitForWorker } from './support/app.js';
import { seedIds, stopClock, tap } from './support/chance.js';
import { classOf, filmScreens, pasteLinks, routeOf, storeFinishedHomework } from './support/class.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const names = (page) => page.getByRole('rowheader');

/** A teacher's own browser, whose camera shows a film. It notes each stream that the page is given. */
async function withCamera(launchOptions, film, work) {
  const args = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      window.streams = [];
      navigator.mediaDevices.getUserMedia = async (wanted) =>
        window.streams[window.streams.push(await open(wanted)) - 1];
    });
    await work(page);
  } finally {
    await browser.close();
  }
}

/** Opens homework on a phone of its own, plays it, and goes through the gate to hand it in. */
async function doHomework(browser, address, name, guesses) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await seedIds(page);
  await stopClock(page);
  await page.goto(address);
  await page.getByLabel('Name').fill(name);
  await tap(page, button(page, 'Save'));
  await tap(page, link(page, 'To the games'));
  await tap(page, link(page, 'Next'));
  const game = page.locator('rocket-hangman');
  await expectPhase(game, 'playing');
  await page.keyboard.type(guesses);
  await page.clock.runFor(FINALE_MS);
  await tap(page, button(page, 'On we go'));
  await tap(page, link(page, 'Hand in'));
  await expect(gate(page)).toBeVisible();
  await passGate(page);
  const handedIn = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.close();
  return handedIn;
}

test('homework goes from a teacher to two Sams on their own phones, and comes back', async ({
  page,
  browser,
  site,
}) => {
  await stopClock(page);
  await page.goto(`${site.url}#/set-homework`);
  await page.getByLabel('Title').fill('Week 5');
  await page.getByLabel('Subject').selectOption('Spelling (Blast-Off)');
  await page.getByLabel('How to play').selectOption({ index: 2 });
  await page.getByLabel('The words').fill('Moon');
  await page.getByLabel('How many').selectOption('1 round');
  await tap(page, button(page, 'Make the link'));
  const address = await page.getByLabel('Link', { exact: true }).inputValue();
  const first = await doHomework(browser, address, 'Sam Jones', 'mon');
  const second = await doHomework(browser, address, 'Sam', 'qzxjvkwfbd');

  await page.goto(first);
  await expect(page.getByText('Sam handed in “Week 5”.')).toBeVisible();
  await page.clock.runFor(1000);
  await pasteLinks(page, `Hello,\n> ${second.replace(/.{50}/g, '$&\n> ')}\nThanks\n\n${first}`);
  await expect(names(page)).toHaveText(['Sam', 'Sam (2)']);
  await expect(page.locator('.total b')).toHaveText(['100%', '0%']);
  await expect(page.locator('.hardest li')).toHaveText('Moon missed by 1 of 2');

  await button(page, 'Delete Sam').press('Enter');
  await expect(names(page)).toHaveCount(1);
  await page.reload();
  await expect(page.locator('.total b')).toHaveText(['0%']);
});

test('a class of 35 is pasted at once, kept apart from other homework, and exported', async ({
  page,
  site,
}) => {
  const children = [...classOf(34), handIn('=1+1', [task(1, 2, ['<b>'])])];
  const other = handIn('Mia', undefined, { homework: 'week2', title: 'Week 2', day: '2026-01-02' });
  const emails = [other, ...children, children[0]].map(
    (child) => `From: a parent\n\nHere it is: ${site.url}${routeOf(child)}.`,
  );
  await page.goto(`${site.url}#/class`);
  await pasteLinks(page, [emails[5].slice(0, -30), ...emails].join('\n\n'));
  await expect(page.getByRole('alert')).toContainText('Link 1 of 38 was not added. This link is damaged');
  await expect(page.getByRole('heading', { name: '35 children have handed in' })).toBeVisible();
  await expect(page.locator('.hardest li').first()).toHaveText('7×8 missed by 17 of 35');

  const download = page.waitForEvent('download');
  await button(page, 'Save as a spreadsheet').press('Enter');
  const { data } = Papa.parse(readFileSync(await (await download).path(), 'utf8'), { header: true });
  expect(data).toHaveLength(35);
  expect(data[0]).toMatchObject({ Name: "'=1+1", Right: '1', Asked: '2', Missed: '<b>' });

  await button(page, 'Delete these results').press('Enter');
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await expect(names(page)).toHaveText(['Mia']);
  await button(page, 'Undo').press('Enter');
  await expect(names(page)).toHaveCount(35);
});

test('the camera reads the fullest codes in turn, again offline, and stops on leaving', async ({
  browser,
  launchOptions,
  site,
}, testInfo) => {
  const random = Random.fromSeed('words');
  const word = () => Array.from({ length: 9 }, () => random.pick([...'abcdefghijklmnopqrstuvwxyz'])).join('');
  const phone = await browser.newPage({
    viewport: { width: 320, height: 568 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
  });
  const screens = [];
  for (const name of ['Mia', 'Omar', 'Zoë']) {
    await storeFinishedHomework(
      phone,
      site,
      name,
      Array.from({ length: 5 }, () => Array.from({ length: 40 }, word)),
    );
    await phone.getByText('did not fit in the code').waitFor();
    await phone.locator('.qr').evaluate((code) => code.scrollIntoView({ block: 'center' }));
    screens.push(await phone.screenshot({ animations: 'disabled' }));
  }
  const film = testInfo.outputPath('phones.mjpeg');
  await filmScreens(phone, screens, film);
  await phone.close();

  await withCamera(launchOptions, film, async (page) => {
    await page.goto(`${site.url}#/class`);
    await waitForWorker(page);
    const isReaderKept = () => page.evaluate((url) => caches.has(`${url}scanner`), site.url);
    expect(await isReaderKept()).toBe(false);
    await button(page, 'Scan codes').press('Enter');
    await expect(names(page)).toHaveText(['Mia', 'Omar', 'Zoë'], { timeout: 60_000 });

    await site.stop();
    await page.reload();
    await button(page, 'Scan codes').press('Enter');
    await expect(page.getByText('Already counted')).toBeVisible({ timeout: 60_000 });
    await expect(names(page)).toHaveCount(3);
    await button(page, 'Back').press('Enter');
    await expect.poll(() => page.evaluate(() => window.streams.map(({ active }) => active))).toEqual([false]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('scanning says why it cannot start, and can be tried again', async ({ page, site }) => {
    await page.goto(`${site.url}#/class`);
    site.fault = (path, response) => path.startsWith('/scanner/') && !!response.destroy();
    await button(page, 'Scan codes').press('Enter');
    await expect(page.getByRole('alert')).toContainText('needs a signal the first time');
    site.fault = undefined;
    for (const [name, advice] of [
      ['NotAllowedError', 'not allowed'],
      ['NotFoundError', 'No camera'],
      ['NotReadableError', 'not answering'],
    ]) {
      await page.evaluate((why) => {
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', why));
      }, name);
      await button(page, 'Scan codes').press('Enter');
      await expect(page.getByRole('alert')).toContainText(advice);
    }
  });
});
