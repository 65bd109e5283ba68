import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSite } from '../../scripts/support/site.js';
import { test as base } from '../e2e/support/app.js';

const TOOLS = ['@types/react', 'publint', 'react', 'react-dom', 'typescript', 'vite', 'vue'];
const { name, version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
export const TARBALL = `${name}-${version}.tgz`;

/** Gives a command's output, and throws if it fails. */
export function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  return stdout;
}

export const test = base.extend({
  /** A copy of consumer/ outside the checkout, with the packed tarball installed and its pages built. */
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'arcade-consumer-'));
      cpSync('test/package/consumer', folder, { recursive: true });
      run(`npm pack --pack-destination "${folder}"`, '.');
      const tools = Object.fromEntries(TOOLS.map((tool) => [tool, devDependencies[tool]]));
      const dependencies = { ...tools, [name]: `file:${TARBALL}` };
      writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
      run('npm install --prefer-offline --no-audit --no-fund', folder);
      run('npx vite build', folder);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  async site({ project }, use) {
    const site = await serveSite(join(project, 'dist'));
    await use(site);
    await site.stop();
  },
});
