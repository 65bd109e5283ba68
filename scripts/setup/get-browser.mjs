import { existsSync } from 'node:fs';
import { findBrowser, placesOnPath } from './browser.mjs';
import { run } from './run.mjs';

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

const found = await findBrowser();
if (found && !existsSync(found))
  stop(`CHROME_PATH is ${found}, but there is no such file. Correct it or unset it.`);

if (!found) {
  const withApt = process.getuid?.() === 0 && placesOnPath('apt-get').some(existsSync);
  console.log('No Chrome or Chromium was found on PATH or in CHROME_PATH.');
  if (withApt) {
    console.log('Installing the chromium package.');
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!(await findBrowser())) {
    console.log('Downloading Playwright’s Chromium.');
    run('npx playwright install --no-shell chromium');
  }
  if (!(await findBrowser())) {
    stop(
      'Could not get a browser. Install Google Chrome or Chromium (on Debian: sudo apt-get install chromium),\n' +
        'or set CHROME_PATH to the program, and run this again.',
    );
  }
}
