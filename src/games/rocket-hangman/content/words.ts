import type { Entry } from '../../../core/words.js';
import { loadJson } from '../../../frame/load-file.js';
import type { WordLists } from '../rules/pick.js';

const FILES = {
  space: new URL('./space.json?no-inline', import.meta.url),
  dinosaurs: new URL('./dinosaurs.json?no-inline', import.meta.url),
  volcanoes: new URL('./volcanoes.json?no-inline', import.meta.url),
  animals: new URL('./animals.json?no-inline', import.meta.url),
  'years-3-4': new URL('./years-3-4.json?no-inline', import.meta.url),
  'years-5-6': new URL('./years-5-6.json?no-inline', import.meta.url),
};

export type Theme = keyof typeof FILES;

export function loadTheme(theme: Theme): Promise<WordLists> {
  return loadJson(FILES[theme]);
}

/** The entries of every theme, with those of `first` in front. */
export async function loadDictionary(first: Theme): Promise<Entry[]> {
  const themes = new Set([first, ...(Object.keys(FILES) as Theme[])]);
  return (await Promise.all([...themes].map(loadTheme))).flatMap((lists) => Object.values(lists).flat());
}
