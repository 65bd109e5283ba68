import { test as base } from '@playwright/test';

/** A trip's games and breaks, and the car quiz's questions, are dealt from the time. */
const START = new Date(2027, 0, 6, 12);

/** From here on time moves only when a test moves it, so a busy machine changes nothing. */
export async function stopClock({ clock }) {
  await clock.install({ time: 0 });
  await clock.pauseAt(START);
}

/** The same trip or quiz every time, for a test whose timers must run. */
export const fixTheDate = ({ clock }) => clock.setFixedTime(START);

const IDS_A_PAGE = 10_000;
const pagesSeeded = new WeakMap();

/**
 * A round is dealt from its id, so fixing the ids deals a test the same rounds every time, with
 * adaptation still on. No two of a test's pages share an id.
 */
export function seedIds(page) {
  const earlier = pagesSeeded.get(base.info()) ?? 0;
  pagesSeeded.set(base.info(), earlier + 1);
  return page.addInitScript((first) => {
    // The window's name outlives a reload.
    crypto.getRandomValues = (parts) => parts.fill(first + (window.name = Number(window.name) + 1));
  }, earlier * IDS_A_PAGE);
}

/** Seeds the test's page, and each further tab that it opens. */
export const test = base.extend({
  async context({ context }, use) {
    const open = context.newPage.bind(context);
    context.newPage = async () => {
      const page = await open();
      await seedIds(page);
      return page;
    };
    await use(context);
  },
});

/** With the clock stopped, a click that the guard against double taps lets through. */
export async function tap(page, control) {
  await control.waitFor();
  await page.clock.runFor(500);
  await control.click();
}
