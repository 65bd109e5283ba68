// Runs before anything is installed, so it uses Node alone.
import { existsSync, statSync } from 'node:fs';
import { run } from './run.mjs';

const INSTALLED = 'node_modules/.package-lock.json';

if (!existsSync(INSTALLED) || statSync(INSTALLED).mtimeMs < statSync('package-lock.json').mtimeMs) {
  console.log('Installing the packages that this project needs.');
  if (!run('npm ci --include=dev --no-audit --no-fund')) process.exit(1);
}
