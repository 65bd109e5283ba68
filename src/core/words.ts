export const MOST_ENTRIES = 10_000;
export const LONGEST_WORD = 40;

/** A word to play, with its clue or "". */
export interface Entry {
  word: string;
  clue: string;
}

export function tidyWord(word: string): string {
  return word.normalize('NFC').trim().replace(/\s+/g, ' ').replace(/[‘’]/g, "'");
}
