import { isKnown, type Memory } from '../core/mastery.js';
import type { Poster } from '../frame/game.js';
import type { Chosen, Learning } from '../frame/learning.js';
import type { Memories, Settings } from '../storage/tables.js';
import { catalogue } from './catalogue.js';
import { household } from './household.js';

export type Course = Poster & Learning;

let loaded: readonly Course[] | undefined;

async function courseFrom(poster: Poster): Promise<Course> {
  const { learning } = (await import(`../games/${poster.tag}/learning.ts`)) as { learning: Learning };
  return { ...poster, ...learning };
}

/** Wait for this before asking for any course. A page does so by exporting it. */
export const ready: Promise<unknown> = Promise.all(catalogue.map(courseFrom)).then((all) => (loaded = all));

/** Each game with what it teaches, in the order of their tiles. */
export function courses(): readonly Course[] {
  if (!loaded) throw new Error('The courses were asked for before they were ready.');
  return loaded;
}

/** Fetches the names of what the games teach. If that fails, an item goes by a plainer name. */
export async function loadItemNames(): Promise<void> {
  await ready;
  await Promise.allSettled(courses().map(async ({ card }) => card.load?.(household.spelling)));
}

/** Undefined for a game that only a newer version's backup knows. */
export function courseOf(game: string): Course | undefined {
  return courses().find(({ tag }) => tag === game);
}

export function itemIn({ items }: Course, id: string): string {
  return items?.itemIn?.(id) ?? id;
}

export function memoriesIn({ tag }: Course, memories: readonly Memories[]): Memory[] {
  return memories.find(({ game }) => game === tag)?.items ?? [];
}

/** What has come up in a game, and which of it is known. An item counts once, under however many ids. */
export function itemsIn(course: Course, memories: readonly Memories[]): { met: string[]; known: string[] } {
  const all = memoriesIn(course, memories);
  const namesOf = (some: Memory[]): string[] => [...new Set(some.map(({ item }) => itemIn(course, item)))];
  return { met: namesOf(all), known: namesOf(all.filter(isKnown)) };
}

export function chosenIn({ tag }: Course, settings: readonly Settings[]): Chosen {
  const { language, spelling } = household.preferences;
  return { ...settings.find(({ game }) => game === tag)?.options, language, spelling };
}
