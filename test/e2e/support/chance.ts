/** A trip's games and breaks, and the car quiz's questions, are dealt from the time. */
const START = new Date(2027, 0, 6, 12);

/** From here on time moves only when a test moves it, so a busy machine changes nothing. */
export async function stopClock({ clock }) {
  await clock.install({ time: 0 });
  await clock.pauseAt(START);
}

/**
 * A round is dealt from its id, so fixing the ids deals a test the same rounds every time, with
 * adaptation still on.
 */
function seedIds(page) {
  return page.addInitScript(() => {
    // The window's name outlives a reload.
    crypto.getRandomValues = (parts) => parts.fill((window.name = Number(window.name) + 1));
  });
}

export const leaveNothingToChance = (page) => Promise.all([stopClock(page), seedIds(page)]);

/** The same deal every time, for a test whose timers must run. */
export const fixTheDeal = (page) => Promise.all([page.clock.setFixedTime(START), seedIds(page)]);

/** With the clock stopped, a click that the guard against double taps lets through. */
export async function tap(page, control) {
  await control.waitFor();
  await page.clock.runFor(500);
  await control.click();
}
