export const ALPHABET: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];

/** Letters whose mark Unicode does not treat as an accent. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };

/** The key that reveals a character: "e" for "É". Null if no key does, so it is shown free. */
export function letterOf(character: string): string | null {
  const bare = character.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  const letter = STROKED[bare] ?? bare;
  return ALPHABET.includes(letter) ? letter : null;
}

/** Characters as a reader counts them: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The letters to be guessed in a text, repeats included. */
export function lettersOf(text: string): string[] {
  return charactersOf(text).flatMap((character) => letterOf(character) ?? []);
}
