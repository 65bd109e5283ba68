import { expect, startRound, storedRecords, test } from './support/app.js';

/** Opens the progress of a player who has missed these items, and who is not the current one. */
async function openWithMisses(page, site, game, items) {
  await page.goto(`${site.url}#/progress`);
  await expect(page.getByText('Nothing needs practice')).toBeVisible();
  await page.evaluate(
    (memories) =>
      new Promise((resolve) => {
        indexedDB.open('backseat-arcade').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(['players', 'memories'], 'readwrite');
          transaction
            .objectStore('players')
            .put({ id: 'ada', name: 'Ada', avatar: 'fox', year: null, joinedAt: 1 });
          transaction.objectStore('memories').put(memories);
          transaction.oncomplete = () => resolve(database.close());
        };
      }),
    {
      player: 'ada',
      game,
      items: items.map((item) => ({ item, rounds: 1, streak: 0, accuracy: 0, lastMet: 1, due: 1 })),
    },
  );
  await page.goto(`${site.url}#/progress?player=ada`);
}

const savedState = async (game) => (await storedRecords(game.page(), 'saves'))[0]?.round.state;

const ROUNDS = [
  ['balloon-game', '56÷8', (game) => expect(game.locator('[part~=prompt]')).toContainText('56 ÷ 8')],
  [
    'type-invaders',
    ',',
    (game) => expect.poll(async () => (await savedState(game))?.plan.items[0]).toBe(','),
  ],
  [
    'pictogram-deck',
    '山',
    async (game) => {
      await game.locator('button.card').first().click();
      const dealt = async () => (await savedState(game))?.cards;
      await expect.poll(dealt).toContainEqual(expect.objectContaining({ character: '山' }));
    },
  ],
  [
    'rocket-hangman',
    'moon',
    async (game) => {
      for (const letter of 'mon') await game.locator('[part~=board]').press(letter);
      await expect(game.locator('[part~=prompt]')).toHaveText(/m\s*o\s*o\s*n/i);
    },
  ],
];

for (const [tag, item, expectAsked] of ROUNDS) {
  test(`Practise next opens a round of ${tag} on the missed item`, async ({ page, site }) => {
    await openWithMisses(page, site, tag, [item]);
    await page.locator('a.suggestion').click();
    const game = page.locator(tag);
    await expect(game).toHaveAttribute('player', 'ada');
    await startRound(game);
    await expectAsked(game);
  });
}

test('a family’s word stays text, and fits a small phone', async ({ page, site }) => {
  const word = `<img src=x>${'long'.repeat(15)}`;
  await page.setViewportSize({ width: 320, height: 568 });
  await openWithMisses(page, site, 'rocket-hangman', [word]);
  await expect(page.locator('.words .missed')).toHaveText(word);
  expect(await page.locator('progress-page').evaluate((element) => element.scrollWidth)).toBe(320);
});
