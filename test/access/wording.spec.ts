import { TRANSLATED } from '../../scripts/languages/folders.js';
import { PSEUDO_LANGUAGE } from '../../scripts/languages/pseudo.js';
import { isSampled } from '../support/short-form.mjs';
import { findUntranslated, speak } from './checks/wording.js';
import { inEveryState, look, MAY_SCROLL, SMALLEST } from './looking.js';

const PHONE = { width: 390, height: 844 };

inEveryState('is all in catalogues, has room for 40% more, and fits in each language', async (page, name) => {
  await page.setViewportSize(PHONE);
  await look(page, name, 'English', MAY_SCROLL);
  await page.evaluate(speak, PSEUDO_LANGUAGE);
  const faults = [
    ...(await page.evaluate(findUntranslated)),
    ...(await look(page, name, 'pseudo-language', MAY_SCROLL)),
  ];
  for (const language of TRANSLATED.filter((each) => isSampled(`${name} ${each}`, 3))) {
    await page.evaluate(speak, language);
    const small = SMALLEST.filter(({ width }) => isSampled(`${name} ${width}`, 2));
    for (const size of [...small, PHONE]) {
      await page.setViewportSize(size);
      faults.push(...(await look(page, name, `${language} ${size.width}`, MAY_SCROLL)));
    }
  }
  await page.evaluate(speak, 'en-GB');
  return faults;
});
