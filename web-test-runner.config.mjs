import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { findBrowser } from './scripts/setup/browser.mjs';

// Chromium will not start as root with its sandbox on.
const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export default {
  files: ['test/**/*.test.ts'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real key presses go to the page in front, and a page behind counts as hidden.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: await findBrowser(), args } })],
  plugins: [
    esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
  ],
  testFramework: { config: { timeout: 20_000 } },
};
