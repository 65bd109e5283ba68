import AxeBuilder from '@axe-core/playwright';

/** Every rule but contrast, which is measured instead. */
export async function findAxeViolations(page) {
  // Axe waits on timers, and the page's clock has been stopped.
  await page.evaluate(() => {
    window.stoppedTimeout = setTimeout;
    window.setTimeout = window.__pwClock.builtins.setTimeout;
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .disableRules('color-contrast')
    .analyze();
  await page.evaluate(() => void (window.setTimeout = window.stoppedTimeout));
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target.flat().at(-1)}`);
}
