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

test('a round that is left half done carries on the next day', async ({ page, site }) => {
  await page.goto(`${site.url}#/${homeworkRoute()}`);
  await page.getByLabel('Name').fill('Mia');
  await tap(page, button(page, 'Save'));
  await tap(page, link(page, 'To the games'));
  await tap(page, link(page, 'Next'));
  const game = page.locator('balloon-game');
  await expectPhase(game, 'playing');
  await tap(page, button(page, 'Back'));
  await expect.poll(() => storedRecords(page, 'saves')).toHaveLength(1);
  const [{ id }] = await storedRecords(page, 'saves');

  await page.clock.fastForward('24:00:00');
  await page.reload();
  await tap(page, link(page, 'Next'));
  await tap(page, button(game, 'Resume'));
  await play(page, 'balloon-game');
  await expect(page.getByRole('heading', { name: 'Homework done!' })).toBeVisible();
  expect(await storedRecords(page, 'homework')).toMatchObject([{ played: [[id]] }]);
});

test('the form waits while the teacher makes a list, and is empty once it is set', async ({ page, site }) => {
  const [title, day] = [page.getByLabel('Title'), page.locator('[name=day]')];
  const chosen = (label) => page.getByLabel(label).locator(':checked');
  await page.goto(`${site.url}#/set-homework`);
  await title.fill('Week 5');
  await day.fill('2027-02-01');
  await page.getByLabel('What to practise').selectOption('The 7 times table');
  await tap(page, button(page, 'Add a task'));
  await page.getByLabel('Subject').last().selectOption('Spelling (Blast-Off)');
  await page.getByLabel('How to play').last().selectOption('Test');
  await expect(page.getByText('a child can peek')).toBeVisible();

  await page.goto(`${site.url}#/edit-list`);
  await page.getByLabel('Type or paste the words').fill('island\nfriend');
  await tap(page, button(page, 'Save 2 words'));
  await expect(title).toHaveValue('Week 5');
  await expect(day).toHaveValue('2027-02-01');
  await expect(chosen('How to play')).toHaveText(['Classic', 'Test']);
  await expect(chosen('What to practise').first()).toHaveText('The 7 times table');
  await page.getByLabel('What to practise').last().selectOption({ index: 1 });
  await tap(page, button(page, 'Make the link'));
  await expect(page.getByLabel('Link', { exact: true })).toBeVisible();

  await page.goto(`${site.url}#/set-homework`);
  await expect(page.getByLabel('Subject')).toHaveCount(1);
  await expect(title).toHaveValue('');
});
