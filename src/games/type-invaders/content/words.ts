import { loadJson } from '../../../frame/load-file.js';

/** Model-written words that a young child knows: 2 to 10 small letters, in British spelling. */
export function loadWords(): Promise<string[]> {
  return loadJson(new URL('./words.json?no-inline', import.meta.url));
}
