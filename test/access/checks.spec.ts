import { expect, test } from '@playwright/test';
import { findAxeViolations } from './checks/axe.js';
import { findFaintText } from './checks/contrast.js';
import { findMisfits } from './checks/fit.js';
import { settle } from './checks/motion.js';
import { addPageTools } from './checks/page-tools.js';
import { findTextLeftSmall, noteTextSizes } from './checks/text-size.js';
import { stopClock } from '../e2e/support/chance.js';

const FAULTY = `<!doctype html><html lang="en"><title>Faulty</title>
<style>
  .faint { width: 5em; background: linear-gradient(90deg, #000 50%, #bbb 0); color: #fff; font: bold 16px monospace }
  .tiny { width: 30px; height: 30px }
  .narrow { width: 20px; overflow: clip }
  .scroller { height: 9px; overflow: auto }
  .spinning { animation: spin 9s }
  @keyframes spin { to { rotate: 1turn } }
</style>
<main><div>
  <h1>Fine</h1><p class="faint">Halfgone</p><button class="tiny"></button><p class="narrow">Overflowing</p>
  <p class="scroller" tabindex="0">Tall</p><hr class="spinning">
</div></main>`;

const CRAMPED = `<!doctype html>
<style>
  html { overflow: auto }
  body { height: 200vh; margin: 0 }
  button { display: block; width: 120px; height: 60px }
  .squeezed { width: 48px }
  .bar { position: sticky; top: 0; margin-top: -30px }
  .main { position: absolute; top: calc(100vh - 30px) }
</style>
<div class="page-content">
  <button class="button squeezed">Overflowing</button><div class="bar"><button>Over</button></div>
  <button>Under</button><div class="bar" style="background: #fff"><button>Backed</button></div>
  <button class="main">Low</button>
</div>`;

test('the fit check finds a crushed button, a floating one and one on the fold', async ({ page }) => {
  await page.setContent(CRAMPED);
  await page.evaluate(addPageTools);
  expect(await page.evaluate(findMisfits, 'html')).toEqual([
    'button.button.squeezed "Overflowing" is crushed',
    'button "Over" floats over another control',
    'button.main "Low" is on the fold',
  ]);
});

test("the size check finds a board's text that does not follow the reader's", async ({ page }) => {
  await page.setContent(`<div class="board"><p>Follows</p><p class="fixed" style="font-size: 20px">Fixed</p>
    <p style="font-size: 40px">Large already</p><svg><text y="20" font-size="12">Drawn</text></svg></div>`);
  await page.evaluate(addPageTools);
  await page.evaluate(noteTextSizes);
  await page.addStyleTag({ content: 'html { font-size: 32px }' });
  expect(await page.evaluate(findTextLeftSmall, 32)).toEqual([
    'text in div.board > p.fixed goes from 20 to 20 px',
  ]);
});

test('each check finds the fault that it is for, and nothing else', async ({ page }) => {
  await stopClock(page);
  await page.setContent(FAULTY);
  await page.evaluate(addPageTools);
  expect(await page.evaluate(settle)).toEqual(['hr.spinning moves (spin)']);
  expect(await page.evaluate(findMisfits, 'html')).toEqual([
    'button.tiny is 30 × 30',
    'text in p.narrow is cut off',
    expect.stringContaining('p.scroller scrolls'),
  ]);
  expect(await findFaintText(page)).toEqual(['"Halfgone" in p.faint has contrast 1.9, not 4.5']);
  expect(await findAxeViolations(page)).toEqual(['button-name at button']);
});
