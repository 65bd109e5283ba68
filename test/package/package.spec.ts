import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import {
  expect,
  expectFontsLoaded,
  expectPhase,
  finishRound,
  startRound,
  storedRecords,
  TAGS,
} from '../e2e/support/app.js';
import { stopClock } from '../e2e/support/chance.js';
import { run, TARBALL, test } from './project.js';

/** The package's modules that end up in a bundle of this source. */
async function bundled(project, source) {
  const input = join(project, 'entry.js');
  writeFileSync(input, source);
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  return output.flatMap(({ moduleIds = [] }) =>
    moduleIds.flatMap((id) => id.split('/backseat-arcade/lib/').slice(1)),
  );
}

test('publint is content, and the manifest and licences are shipped', ({ project }) => {
  expect(run(`npx publint run ${TARBALL} --strict`, project)).toContain('All good');
  const shipped = (file) => readFileSync(join(project, 'node_modules/backseat-arcade', file), 'utf8');
  const manifest = shipped(JSON.parse(shipped('package.json')).customElements);
  for (const tag of TAGS) expect(manifest).toContain(`"${tag}"`);
  expect(shipped('lib/licences.txt')).toContain('SIL OPEN FONT LICENSE');
  expect(shipped('lib/ARPHICPL.TXT')).toContain('ARPHIC PUBLIC LICENSE');
});

test('every entry imports in Node and registers only what it names', ({ project }) => {
  const registered = {
    '': [],
    '/react': [],
    '/all': TAGS,
    ...Object.fromEntries(TAGS.map((tag) => [`/${tag}`, [tag]])),
  };
  for (const [entry, tags] of Object.entries(registered)) {
    const output = run(`node server.js backseat-arcade${entry} ${TAGS.join(' ')}`, project);
    expect(JSON.parse(output), entry).toEqual(tags);
  }
});

test('every export of the last release is still there', ({ project }) => {
  const { exports, classes, types } = JSON.parse(readFileSync('test/fixtures/released/entries.json', 'utf8'));
  const { resolve } = createRequire(join(project, 'package.json'));
  for (const entry of Object.keys(exports))
    expect(() => resolve(`backseat-arcade${entry.slice(1)}`)).not.toThrow();
  const exported = (file) =>
    readFileSync(join(project, 'node_modules/backseat-arcade/lib', file), 'utf8')
      .match(/(?<=export (?:type )?\{)[^}]*/g)
      .flatMap((names) => names.split(',').map((name) => name.trim().split(' ').at(-1)));
  expect(exported('index.js')).toEqual(expect.arrayContaining(classes));
  expect(exported('index.d.ts')).toEqual(expect.arrayContaining([...classes, ...types]));
});

test('a consumer type-checks, declarations and all', ({ project }) => {
  for (const config of ['tsconfig.json', 'tsconfig.one-game.json'])
    expect(run(`npx tsc -p ${config}`, project)).toBe('');
});

test('one game brings no other game and none of the shell', async ({ project }) => {
  const sources = [
    ...TAGS.map((tag) => [tag, `import 'backseat-arcade/${tag}';`]),
    ['simon-board', `import { SimonBoard } from 'backseat-arcade'; console.log(SimonBoard);`],
  ];
  for (const [tag, source] of sources) {
    const folders = (await bundled(project, source)).flatMap(
      (file) => file.match(/^(shell|games\/[^/]+)/g) ?? [],
    );
    expect([...new Set(folders)], source).toEqual([`games/${tag}`]);
  }
});

/** The consumer's pages stand for those that people have already written, so they gain no games. */
const ON_THE_PAGES = ['balloon-game', 'rocket-hangman', 'type-invaders', 'pictogram-deck', 'simon-board'];

for (const [host, played] of [
  ['plain', 'pictogram-deck'],
  ['react', 'rocket-hangman'],
  ['vue', 'balloon-game'],
]) {
  test(`a ${host} page starts all five games and hears ${played} end`, async ({ page, site }) => {
    const failures = [];
    page.on('response', (response) => response.ok() || failures.push(response.url()));
    await page.exposeFunction('fail', (message) => failures.push(message));
    // A slow read on a busy machine counts as a storage failure, so the stored round is checked instead.
    await page.addInitScript(() =>
      addEventListener(
        'game-error',
        ({ detail }) => detail.code === 'storage-failed' || window.fail(detail.message),
      ),
    );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await stopClock(page);
    await page.goto(`${site.url}${host}.html`);
    await expect(page.locator('balloon-game')).toHaveJSProperty('tables', '7');

    for (const tag of ON_THE_PAGES) {
      const game = page.locator(tag);
      await startRound(game);
      await expect(game.locator('[part~=board]')).toBeVisible();
      if (tag === played) await finishRound(game, page);
      await game.evaluate((element) => element.reset());
      await expectPhase(game, 'setup');
    }

    await expect(page.locator('body > output, #root > output')).toHaveText(`${played} won`);
    await expect
      .poll(() => storedRecords(page, 'rounds'))
      .toContainEqual(expect.objectContaining({ game: played }));
    await expectFontsLoaded(page);
    expect(failures).toEqual([]);
  });
}
