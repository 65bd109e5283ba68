import type { Reader } from './store.js';
import type { Week, WordList } from './tables.js';

/** A week with its list. */
export type GivenList = Week & Pick<WordList, 'name' | 'entries' | 'spelling'>;

/** Until the end of the test day, where the device is. */
export function isAhead({ testDay }: Week): boolean {
  return Date.now() < Date.parse(`${testDay}T24:00`);
}

/** The lists that a player has been given and that are still there, the earliest test first. */
export async function readWeeks(records: Reader, player: string): Promise<GivenList[]> {
  const given: GivenList[] = [];
  for (const week of await records.list('weeks', [player])) {
    const list = week.testDay && (await records.get('lists', [week.list]));
    if (list) given.push({ ...list, ...week });
  }
  return given.sort((first, second) => first.testDay.localeCompare(second.testDay));
}
