import { button, expect, gate, passGate, storedRecords, test } from './support/app.js';
import { stopClock } from './support/chance.js';

const link = (page, name) => page.getByRole('link', { name });
const KEPT = ['players', 'lists', 'rounds', 'stickers'];
const everything = (page) => Promise.all(KEPT.map((table) => storedRecords(page, table)));

async function family(page, site) {
  await page.goto(`${site.url}#/backup`);
  await page.getByLabel('Open a backup').setInputFiles('test/fixtures/v1/backup.json');
  await button(page, 'Add to this device').click();
  await page.getByText('Done.').waitFor();
  await page.goto(`${site.url}#/`);
  await link(page, 'Our words').waitFor();
}

test('the gate is asked once among grown-ups’ pages, and again after a child’s screen', async ({
  page,
  site,
}) => {
  await family(page, site);
  await link(page, 'Grown-ups').click();
  await gate(page).waitFor();
  await page.keyboard.type('1111');
  await expect(gate(page)).toContainText('Not quite');
  await page.keyboard.press('Escape');
  await expect(link(page, 'Grown-ups')).toBeFocused();
  await page.keyboard.press('Enter');
  await passGate(page, (digit) => button(gate(page), digit).click({ delay: 20 }));
  await link(page, 'Our own lists').press('Enter');
  await link(page, 'Edit').first().press('Enter');
  await page.locator('.found .word').first().waitFor();
  await page.goBack();
  await page.locator('lists-page a.tile').first().press('Enter');
  await page.locator('.game').waitFor();
  await page.goBack();
  await button(page, 'Delete').first().press('Enter');
  await gate(page).waitFor();
  await page.goBack();
  await expect(page.locator('home-screen')).toBeVisible();
  await expect(gate(page)).toBeHidden();
});

test('the gate opens again straight after it is dismissed', async ({ page, site }) => {
  await family(page, site);
  await link(page, 'Grown-ups').click();
  // A dialog's `close` event waits for the next frame. Holding it back stands for a slow one.
  await gate(page).evaluate((dialog) =>
    dialog.addEventListener('close', (event) => event.stopImmediatePropagation(), true),
  );
  await page.keyboard.press('Escape');
  await link(page, 'Grown-ups').press('Enter');
  await expect(gate(page)).toBeVisible();
  await passGate(page);
  await expect(link(page, 'Our own lists')).toBeVisible();
});

test('a deleted player and a deleted list come back whole', async ({ page, site }) => {
  await family(page, site);
  const [players, lists, ...progress] = await everything(page);
  const deleteAndUndo = async (table, count) => {
    await button(page.getByRole('dialog'), 'Delete').press('Enter');
    await expect(button(page, 'Undo')).toBeFocused();
    await expect.poll(() => storedRecords(page, table)).toHaveLength(count - 1);
    await page.keyboard.press('Enter');
    await expect.poll(() => storedRecords(page, table)).toHaveLength(count);
  };
  await link(page, 'Our words').click();
  await button(page, 'Delete').first().press('Enter');
  await passGate(page);
  await deleteAndUndo('lists', lists.length);
  await page.goto(`${site.url}#/players`);
  await page.locator('.card.player').first().press('Enter');
  await button(page, 'Delete').press('Enter');
  await deleteAndUndo('players', players.length);
  expect(await everything(page)).toMatchObject([
    players,
    lists.map(({ entries }) => ({ entries })),
    ...progress,
  ]);
});

test('Back, mashed, goes one step and stays in the app', async ({ page, site }) => {
  await page.goto(site.url);
  for (let visits = 0; visits < 2; visits++) {
    await link(page, 'Stickers').press('Enter');
    await button(page, 'Back').evaluate((back) => [1, 2, 3].forEach(() => back.click()));
    await expect(page.locator('home-screen')).toBeVisible();
  }
});

/** Runs in the page. Half the taps land anywhere, and half on a control, as a child's would. */
async function tapAtRandom(count) {
  const controlsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? controlsIn(element.shadowRoot) : element.matches('a, button') ? [element] : [],
    );
  const app = document.querySelector('arcade-app').shadowRoot;
  for (let taps = 0; taps < count; taps++) {
    const controls = window.aim() < 0.5 ? controlsIn(app) : [];
    const box = (
      controls[Math.floor(window.aim() * controls.length)] ?? document.body
    ).getBoundingClientRect();
    const [clientX, clientY] = [box.x + window.aim() * box.width, box.y + window.aim() * box.height];
    let target = document.elementFromPoint(clientX, clientY);
    for (let inner; (inner = target?.shadowRoot?.elementFromPoint(clientX, clientY)) && inner !== target;)
      target = inner;
    if (target?.getRootNode().host?.localName === 'grown-up-gate') window.tapsOnGate++;
    const tap = { bubbles: true, composed: true, cancelable: true, clientX, clientY, pointerId: 1 };
    for (const name of ['pointerdown', 'pointerup', 'click'])
      target?.dispatchEvent(new (name === 'click' ? MouseEvent : PointerEvent)(name, tap));
    // Waiting for a task lets the browser paint, which is slow, so only a tap on a link does.
    await (target?.closest('a') ? scheduler.postTask(() => {}) : undefined);
  }
}

test('5,000 random taps from home delete nothing and never get through', async ({ page, site }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await stopClock(page);
  await family(page, site);
  const before = await everything(page);
  const escapes = [];
  page.on('framenavigated', (frame) => {
    if (/grown-ups|players|backup|embed|-list|progress/.test(frame.url())) escapes.push(frame.url());
  });
  page.on('download', () => escapes.push('a download'));
  await page.evaluate(() => {
    const seeded = (state) => () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    Object.assign(window, { aim: seeded(17), tapsOnGate: 0 });
    Math.random = seeded(5);
    // Taps land as before, and the browser is spared the painting.
    document.querySelector('arcade-app').style.opacity = 0;
  });
  // How many reach the gate depends on how soon each screen loads, so the taps go on until 500 have.
  for (let spell = 0; spell < 100 || (await page.evaluate(() => window.tapsOnGate)) <= 500; spell++) {
    await page.evaluate(tapAtRandom, 50);
    await page.clock.fastForward(12_000);
    // Left alone, most taps would be spent inside a game.
    if (spell % 2) await page.evaluate(() => (location.hash = '#/'));
  }
  expect(escapes).toEqual([]);
  const ids = (records) => records.map(({ id }) => id);
  for (const [table, records] of (await everything(page)).entries())
    expect(ids(records), KEPT[table]).toEqual(expect.arrayContaining(ids(before[table])));
});
