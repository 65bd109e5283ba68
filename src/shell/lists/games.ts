import type { Poster } from '../../frame/game.js';
import type { ListEntry } from '../../storage/tables.js';
import { catalogue } from '../catalogue.js';
import { hasHanzi } from './reading/pinyin.js';

export function isChinese(entries: readonly ListEntry[]): boolean {
  return entries.filter(({ word }) => hasHanzi(word)).length > entries.length / 2;
}

export function gamesFor(entries: readonly ListEntry[]): Poster[] {
  const tags = isChinese(entries) ? ['pictogram-deck'] : ['rocket-hangman', 'type-invaders'];
  return catalogue.filter(({ tag }) => tags.includes(tag));
}
