import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { roundRecord } from '../support/records.js';
import { button, expect, expectPhase, storedRecords, test } from '../e2e/support/app.js';

const fixture = (name) => `test/fixtures/v1/${name}`;
const database = JSON.parse(readFileSync(fixture('database.json'), 'utf8'));

const DAY_AFTER = database.rounds.records[0].endedAt + 86_400_000;

test.beforeEach(({ page }) => page.clock.setSystemTime(DAY_AFTER));
test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

async function importBackup(page, site, file) {
  await page.goto(`${site.url}#/backup`);
  await page.getByLabel('Open a backup').setInputFiles(file);
  await button(page, 'Add to this device').click({ timeout: 120_000 });
  await expect(page.getByText('Done.')).toBeVisible({ timeout: 200_000 });
}

async function expectMiasProgress(page, site) {
  await page.goto(`${site.url}#/`);
  await expect(button(page, 'Mia')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.best')).toHaveText([/10 points/]);
  await page.goto(`${site.url}#/progress`);
  await expect(page.getByText(/of 10 met/)).toBeVisible();
  await page.goto(`${site.url}#/lists`);
  await expect(page.getByText('Week 4').first()).toBeVisible();
  await page.goto(`${site.url}#/road-trip`);
  await expect(page.getByRole('heading', { name: 'We’re here!' })).toBeVisible();
}

test('a version 1 database opens whole, with a saved round of every mode', async ({ page, site }) => {
  await page.goto(`${site.url}elements/simon-board.js`);
  await page.evaluate(
    (tables) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('backseat-arcade', 1);
        opening.onupgradeneeded = () => {
          for (const [name, { keyPath, records }] of Object.entries(tables)) {
            const table = opening.result.createObjectStore(name, { keyPath });
            for (const record of records) table.put(record);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    database,
  );
  await expectMiasProgress(page, site);
  expect(database.saves.records).toHaveLength(17);
  for (const { game, slot } of database.saves.records) {
    await page.goto(`${site.url}#/${game}?${slot}`);
    await button(page, 'Resume').click();
    await expectPhase(page.locator(game), 'playing');
  }
});

test('a version 1 backup opens whole', async ({ page, site }) => {
  await importBackup(page, site, fixture('backup.json'));
  for (const table of ['players', 'rounds', 'summaries', 'memories', 'stickers', 'lists', 'saves']) {
    expect(await storedRecords(page, table)).toEqual(database[table].records);
  }
  await expectMiasProgress(page, site);
});

test('a version 1 share link opens', async ({ page, site }) => {
  await page.goto(site.url + readFileSync(fixture('link.txt'), 'utf8').trim());
  for (const text of ['because', 'gives a reason', 'café'])
    await expect(page.getByText(text, { exact: true })).toBeVisible();
});

test('50,000 rounds make the round trip whole', async ({ page, site }, testInfo) => {
  const rounds = Array.from({ length: 50_000 }, (_, index) =>
    roundRecord({ id: `${index}`.padStart(5, '0'), score: index % 11, endedAt: index * 60_000 }),
  );
  const file = testInfo.outputPath('backup.json');
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(fixture('backup.json'), 'utf8')), rounds }),
  );
  await importBackup(page, site, file);
  expect((await storedRecords(page, 'summaries'))[0]).toMatchObject({ won: 50_000, stars: 100_000 });
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    button(page, 'Save a backup').click(),
  ]);
  expect(isDeepStrictEqual(JSON.parse(readFileSync(await download.path(), 'utf8')).rounds, rounds)).toBe(
    true,
  );
  await page.getByLabel('Open a backup').setInputFiles(await download.path());
  await expect(page.getByText('already here')).toBeVisible({ timeout: 120_000 });
});
