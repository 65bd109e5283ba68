import { isSampled } from '../support/short-form.mjs';
import { findAxeViolations } from './checks/axe.js';
import { findFaintText } from './checks/contrast.js';
import { findTextLeftSmall, noteTextSizes } from './checks/text-size.js';
import { inEveryState, look, MAY_SCROLL } from './looking.js';

const SIZES = [
  [320, 568],
  [360, 640],
  [568, 320],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
/** The size at which the other checks are made. */
const PHONE = { width: 390, height: 844 };
const LARGE_TEXT = 32;

async function inspect(page, name, devtools) {
  const faults = [];
  const isChecked = (check) => isSampled(`${name} ${check}`, 3);
  for (const [width, height] of SIZES.filter(isChecked)) {
    await page.setViewportSize({ width, height });
    faults.push(...(await look(page, name, width, MAY_SCROLL)));
  }
  await page.setViewportSize(PHONE);
  faults.push(...(await look(page, name, PHONE.width, MAY_SCROLL)));
  if (isChecked('axe')) faults.push(...(await findAxeViolations(page)));
  // Quiet dims everything on purpose.
  const isDimmed = (await page.locator('.night').count()) > 0;
  if (!isDimmed && isChecked('contrast')) faults.push(...(await findFaintText(page)));

  if (isChecked('large text')) {
    const textSize = (standard) => devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.evaluate(noteTextSizes);
    await textSize(LARGE_TEXT);
    faults.push(...(await look(page, name, 'large text', '*')));
    faults.push(...(await page.evaluate(findTextLeftSmall, LARGE_TEXT)));
    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    faults.push(...(await look(page, name, 'large text, sideways', '*')));
    // In this order, since Chromium weighs a container query's ems again only at a resize.
    await textSize(LARGE_TEXT / 2);
    await page.setViewportSize(PHONE);
  }

  if (isChecked('forced colours')) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    faults.push(...(await look(page, name, 'forced colours', MAY_SCROLL)));
    if (!isDimmed) faults.push(...(await findFaintText(page)).map((fault) => `forced colours: ${fault}`));
    await page.emulateMedia({ forcedColors: 'none', colorScheme: 'light' });
  }
  return faults;
}

inEveryState('fits, is still, can be read and passes axe', inspect);
