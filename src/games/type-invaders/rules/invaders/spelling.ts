import { PLAIN_LETTERS } from '../../../../core/words.js';

/** The keys that type some text. Every layout has a–z and 0–9; anything else is passed for free. */
export function keysOf(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/gu, (character) => PLAIN_LETTERS[character] ?? '');
}

/** Splits a word round the character to type next, once `typed` of its keys are done. */
export function splitAt(word: string, typed: number): [done: string, next: string, rest: string] {
  const characters = [...word];
  let keys = 0;
  const place = characters.findIndex((character) => (keys += keysOf(character).length) > typed);
  return [characters.slice(0, place).join(''), characters[place] ?? '', characters.slice(place + 1).join('')];
}

/** How many letters wide a word is drawn. Other scripts and pictures may take twice the room. */
export function widthOf(word: string): number {
  return word.replace(/[^ -ɏ]/gu, '..').length;
}
