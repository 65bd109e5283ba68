import {
  addPlayer,
  button,
  expect,
  expectPhase,
  finishRound,
  passGate,
  storedRecords,
  test,
  waitForWorker,
} from './support/app.js';
import { stopClock, tap } from './support/chance.js';
import { homeworkRoute, TABLE_TASK } from './support/homework.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function play(page, tag) {
  await finishRound(page.locator(tag), page);
  await tap(page, button(page, 'On we go'));
}

test.beforeEach(({ page }) => stopClock(page));

test('homework is set, printed, given to a first player and done offline', async ({ page, site }) => {
  await page.goto(`${site.url}#/grown-ups`);
  await tap(page, page.getByRole('link', { name: /^Homework/ }));
  await tap(page, link(page, 'Set homework'));
  await page.getByLabel('Title').fill('Week <b>5</b>');
  await page.getByLabel('What to practise').selectOption('The 7 times table');
  await tap(page, button(page, 'Add a task'));
  const second = page.getByRole('region', { name: 'Task 2' });
  await second.getByLabel('Subject').selectOption('Spelling (Blast-Off)');
  await second.getByLabel('How to play').selectOption({ index: 2 });
  await second.getByLabel('How many').selectOption('2 rounds');
  await tap(page, button(page, 'Make the link'));
  await expect(page.getByRole('alert')).toHaveText('Task 2: Type or paste some words.');
  await second.getByLabel('The words').fill('1. moon\r\n2. Moon');
  await tap(page, button(page, 'Make the link'));
  const address = await page.getByLabel('Link', { exact: true }).inputValue();

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(5);
  await page.emulateMedia({ media: 'screen' });

  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Week <b>5</b>' })).toBeVisible();
  await page.getByLabel('Name').fill('Mia');
  await tap(page, button(page, 'Save'));
  await tap(page, link(page, 'To the games'));
  await waitForWorker(page);
  await site.stop();
  await page.reload();
  await expect(page.locator('next-card')).toContainText('Homework 0 of 3');

  await tap(page, link(page, 'Next'));
  await expectPhase(page.locator('balloon-game'), 'playing');
  await play(page, 'balloon-game');
  const [{ practice }] = await storedRecords(page, 'rounds');
  expect(practice.map(({ item }) => item.replace(/^\d+/, ''))).toEqual(Array(10).fill('×7'));
  await tap(page, button(page, 'Back'));
  await expect(page.locator('next-card')).toContainText('Homework 1 of 3');
  for (const start of [link(page, 'Next'), button(page, 'Go!')]) {
    await tap(page, start);
    await expectPhase(page.locator('rocket-hangman'), 'playing');
    await page.keyboard.type('mon');
    await play(page, 'rocket-hangman');
  }
  await expect(page.getByRole('heading', { name: 'Homework done!' })).toBeVisible();
  await expect(link(page, 'Hand in')).toHaveAttribute('href', /^#\/hand-in\?player=.+&homework=.+/);
  const [{ played }] = await storedRecords(page, 'homework');
  expect(played.map((rounds) => rounds.length)).toEqual([1, 2]);
});

test('it is one child’s alone, counts once, and can be removed', async ({ page, site }) => {
  await page.goto(site.url);
  for (const name of ['Mia', 'Omar']) {
    await page.clock.runFor(500);
    await addPlayer(page, name);
  }
  const overdue = homeworkRoute({
    id: 'old',
    title: 'Old',
    day: '2020-01-03',
    tasks: [TABLE_TASK, TABLE_TASK],
  });
  for (const route of [homeworkRoute(), overdue, homeworkRoute()]) {
    await page.goto(`${site.url}#/${route}`);
    await tap(page, page.locator('homework-page').getByRole('button', { name: 'Omar' }));
    await tap(page, link(page, 'To the games'));
  }
  await expect(page.locator('next-card')).toContainText('Homework 0 of 3');
  await tap(page, page.getByRole('button', { name: 'Mia' }));
  await expect(page.locator('next-card')).not.toContainText('Homework');
  await tap(page, page.getByRole('button', { name: 'Omar' }));

  await tap(page, link(page, 'Grown-ups'));
  await passGate(page);
  await tap(page, page.getByRole('link', { name: /^Homework/ }));
  await tap(page, button(page.locator('section', { hasText: 'Omar: Old' }), 'Delete'));
  await button(page, 'Undo').waitFor();
  await page.goto(`${site.url}#/`);
  await expect(page.locator('next-card')).toContainText('Homework 0 of 1');

  await page.goto(`${site.url}#/${overdue.slice(0, -5)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a refused title or day is brought into view', async ({ page, site }) => {
  await page.goto(`${site.url}#/set-homework`);
  for (let added = 0; added < 2; added++) await tap(page, button(page, 'Add a task'));
  const [title, day] = [page.getByLabel('Title'), page.locator('[name=day]')];
  await day.fill('');
  for (const field of [title, day]) {
    await page.getByLabel('How many').last().focus();
    await expect(field).not.toBeInViewport();
    await tap(page, button(page, 'Make the link'));
    await expect(field).toBeFocused();
    await expect(field).toBeInViewport();
    await title.fill('Week 5');
  }
});
