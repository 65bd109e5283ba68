// Runs before anything is installed, so it uses Node alone.
import { existsSync, statSync } from 'node:fs';
import { run } from './run.mjs';

const INSTALLED = 'node_modules/.package-lock.json';

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs) {
  console.log('Installing the packages that this project needs.');
  // Without --ignore-scripts, npm would also build the package, through `prepare`.
  if (!run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) process.exit(1);
}
