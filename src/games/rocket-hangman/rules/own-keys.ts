import type { Random } from '../../../core/random.js';
import { ALPHABET, type Entry } from '../../../core/words.js';
import { hasLetters, lettersOf } from './letters.js';

const DIGITS = '0123456789';
/** Enough words to fill a keyboard, however long the list. */
const WORDS_SAMPLED = 40;

/** The keys for a word with no letter from a to z: its own characters, among others from its list. */
export function ownKeysFor(word: string, list: readonly Entry[], random: Random): string[] {
  const needed = new Set(lettersOf(word));
  const sample = Array.from({ length: WORDS_SAMPLED }, () => random.pick(list).word);
  const others = [/\d/.test(word) ? DIGITS : '', ...sample].filter((other) => !hasLetters(other));
  const keys = new Set([...needed, ...others.flatMap(lettersOf)]);
  return [...keys].slice(0, Math.max(needed.size, ALPHABET.length)).sort();
}
