import type { Poster } from '../../frame/game.js';
import type { ListEntry } from '../../storage/tables.js';
import { posterOf } from '../catalogue.js';
import { hasHanzi } from './reading/pinyin.js';

export function isChinese(entries: readonly ListEntry[]): boolean {
  return entries.filter(({ word }) => hasHanzi(word)).length > entries.length / 2;
}

const WORD_GAMES = ['rocket-hangman', 'type-invaders'].map(posterOf);
const CHINESE_GAMES = [posterOf('pictogram-deck')];

export const listGames: readonly Poster[] = [...WORD_GAMES, ...CHINESE_GAMES];

export function gamesFor(entries: readonly ListEntry[]): Poster[] {
  return isChinese(entries) ? CHINESE_GAMES : WORD_GAMES;
}
