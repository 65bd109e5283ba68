import { ALPHABET, PLAIN_LETTERS } from '../../../core/words.js';

/** The letter from a to z that a character counts as: "e" for "É". Null if there is none. */
export function letterOf(character: string): string | null {
  const bare = character.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  const letter = PLAIN_LETTERS[bare]?.[0] ?? bare;
  return ALPHABET.includes(letter) ? letter : null;
}

/** Characters as a reader counts them: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return text.match(/[^ ]\p{M}*| /gu) ?? [];
}

export function hasLetters(word: string): boolean {
  return charactersOf(word).some((character) => letterOf(character) !== null);
}

/**
 * Gives the key that reveals each character of a word, or null for one that is shown free. With no
 * letter from a to z, as in "1066" or "кот", every character is its own key.
 */
export function keyFinder(word: string): (character: string) => string | null {
  return hasLetters(word) ? letterOf : (character): string | null => character.toLowerCase().trim() || null;
}

/** The keys to be guessed in a word, repeats included. */
export function lettersOf(word: string): string[] {
  const keyOf = keyFinder(word);
  return charactersOf(word).flatMap((character) => keyOf(character) ?? []);
}
