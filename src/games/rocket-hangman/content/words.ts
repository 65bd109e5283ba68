import type { WordLists } from '../rules/pick.js';

export async function loadSpaceWords(): Promise<WordLists> {
  return (await import('./space.json')).default;
}
