import { button, expect, openGame, passGate, startRound, storedRecords, test } from './support/app.js';
import { lastSaid, said, withVoices } from './support/speech.js';

const question = (page) => page.getByRole('region', { name: 'How old are you?' });
const expectPreferences = (page, preferences) =>
  expect.poll(() => storedRecords(page, 'preferences')).toMatchObject([preferences]);

test('a five-year-old is asked once, hears the tiles, and hands their year to the first player', async ({
  page,
  site,
}) => {
  await withVoices(page, 'Daniel');
  await page.goto(site.url);
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: /^How old are you\?/ });
  await button(page, 'Age 5').click();
  await expectPreferences(page, { guest: { year: 0 }, sound: true });
  await expect(question(page)).toBeHidden();
  await page.locator('a.tile').last().hover();
  await expect.poll(() => lastSaid(page)).toMatchObject({ text: 'Road trip' });

  await button(page, 'Quiet').click();
  const heard = await said(page);
  await page.locator('a.tile').first().hover();
  await button(page, 'Quiet').click();
  expect(await said(page)).toEqual(heard);

  await page.reload();
  const game = await openGame(page, 'balloon-game');
  await startRound(game);
  await expect(game).toHaveJSProperty('voice', 'on');
  await page.goBack();
  await page.getByRole('link', { name: 'Players' }).click();
  await passGate(page);
  await expect(page.getByLabel('School year')).toHaveValue('0');
  await expect(page.getByLabel('Voice')).toBeChecked();
  await expect(page.getByLabel('Move the guest’s')).toBeChecked();
  await page.getByLabel('School year').selectOption('3');
  await expect(page.getByLabel('Move the guest’s')).not.toBeChecked();
  await expect(page.getByLabel('Voice')).not.toBeChecked();
  await page.getByLabel('Voice').check();
  await page.getByLabel('Name').fill('Mia');
  await page.keyboard.press('Enter');
  await expect.poll(() => storedRecords(page, 'players')).toMatchObject([{ year: 3, voice: true }]);
});

test('an older child starts in silence, and a grown-up can change the age', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, 'Age 11').click();
  await expectPreferences(page, { guest: { year: 6 }, sound: false });
  await page.goto(`${site.url}#/grown-ups`);
  await page.getByLabel('School year').selectOption('1');
  await expectPreferences(page, { guest: { year: 1 }, sound: true });
});

test('a tile skips the question, which moves no tile as it loads', async ({ page, site }) => {
  const welcome = new Promise((resolve) => void page.route('**/welcome-*.js', resolve));
  await page.goto(site.url);
  const held = await welcome;
  const place = await page.locator('nav').boundingBox();
  await held.continue();
  await question(page).waitFor();
  expect(await page.locator('nav').boundingBox()).toEqual(place);
  await expect(await openGame(page, 'simon-board')).toBeVisible();
  await expectPreferences(page, { guest: { year: null }, sound: false });
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Backseat Arcade' })).toBeVisible();
  await expect(page.locator('age-question')).toHaveCount(0);
});

test('the corner picks a voice and its speed, and the trip trusts it once it has spoken', async ({
  page,
  site,
}) => {
  await withVoices(page, 'Daniel', 'Kate');
  await page.goto(`${site.url}#/grown-ups`);
  await page.locator('voice-check [name=voice]').selectOption('Kate');
  await page.getByLabel('Speed').selectOption('Slow');
  await expect.poll(() => lastSaid(page)).toMatchObject({ voice: 'Kate', rate: 0.7 });
  await expectPreferences(page, { voiceName: 'Kate', voiceRate: 0.7 });
  await page.goto(`${site.url}#/road-trip`);
  await page.reload();
  await expect(page.locator('voice-check')).toContainText('Try the voice, to check');
  await button(page, 'Try the voice').click();
  await expect(page.locator('voice-check')).toContainText('The voice is on this device');
});

test('a voice that is listed but cannot speak leads to how to install one', async ({ page, site }) => {
  await withVoices(page, 'Broken');
  await page.goto(`${site.url}#/grown-ups`);
  await button(page, 'Try the voice').click();
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await expect(page.getByText('Install voice data')).toBeVisible();
});
