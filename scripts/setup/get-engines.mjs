import { existsSync } from 'node:fs';
import { placesOnPath } from './browser.mjs';
import { run } from './run.mjs';

/** Each Debian package that `npm run test:engines` needs, and a program that shows it is there. */
const PROGRAMS = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
  'dbus-x11': 'dbus-launch',
};

/** @type {(program: string) => boolean} */
const isOnPath = (program) => placesOnPath(program).some(existsSync);
const missing = () =>
  Object.entries(PROGRAMS)
    .flatMap(([name, program]) => (isOnPath(program) ? [] : name))
    .join(' ');

if (missing() && process.getuid?.() === 0 && isOnPath('apt-get')) {
  console.log(`Installing ${missing()}.`);
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing()}`);
}

if (missing()) {
  console.error(
    'The Firefox and WebKit tests run on Debian, and need packages that are not here. Install them with\n' +
      `  sudo apt-get install ${missing()}\n` +
      'and run this again. `npm test` needs only Chromium.',
  );
  process.exit(1);
}
