import { budgets } from '../../scripts/bench/sizes.js';
import { expect, test } from './support/app.js';

test('every download is within its budget', async ({ browser, site }) => {
  for (const { what, measured, limit } of await budgets({ browser, site }))
    expect.soft(measured, what).toBeLessThanOrEqual(limit);
});
