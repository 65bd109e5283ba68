import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Result } from 'lighthouse';
import { findBrowser } from '../setup/browser.mjs';
import { median } from './figures.js';
import type { Lab } from './lab.js';

const RUNS = 3;
// Chromium will not start as root with its sandbox on.
const FLAGS = process.getuid?.() === 0 ? '--headless --no-sandbox' : '--headless';

async function audit(url: string): Promise<Result> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      'node_modules/lighthouse/cli/index.js',
      url,
      '--output=json',
      '--quiet',
      '--no-enable-error-reporting',
      `--chrome-flags=${FLAGS}`,
    ],
    { env: { ...process.env, CHROME_PATH: await findBrowser() }, maxBuffer: 1e8 },
  );
  return JSON.parse(stdout) as Result;
}

export async function lighthouse({ site }: Lab): Promise<void> {
  const results: Result[] = [];
  for (let run = 0; run < RUNS; run++) results.push(await audit(site.url));
  console.log(`Lighthouse mobile on home, medians of ${RUNS}. The target is 100.`);
  for (const id of ['performance', 'accessibility', 'best-practices', 'seo'])
    console.log(
      `${id}: ${Math.round(100 * median(results.map(({ categories }) => categories[id]?.score ?? 0)))}`,
    );
  const flawed = results.flatMap(({ audits }) =>
    Object.values(audits).filter(({ score }) => (score ?? 1) < 1),
  );
  console.log(
    `Short of full marks: ${[...new Map(flawed.map(({ id, displayValue = '' }) => [id, `${id} ${displayValue}`])).values()].join('; ')}`,
  );
  console.log(
    `This machine's Lighthouse benchmark index: ${median(results.map(({ environment }) => environment.benchmarkIndex))}`,
  );
}
