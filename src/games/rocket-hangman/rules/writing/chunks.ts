import { charactersOf, letterOf } from '../letters.js';

/** Another language's patterns for the three below, as the sources of regular expressions. */
export interface Chunking {
  beat: string;
  onset: string;
  traps: string[];
}

/** A beat: vowels, but not the u of "qu", a y before a vowel, or the silent e of "make", "makes" and "jumped". */
const BEAT =
  /(?:(?<!q)u|[aio]|y(?![aeou])|(?<![^aeiou])e|e(?!s?\b|d\b)|(?<=[^aeioul]l|[td](?=ed\b))e)+(?:w(?![aeiouy]))?/g;
/** Consonants that begin a chunk together. */
const ONSET = /(?:[cpstw]h|[bcdfgpt]r|[bcfgp]l|qu|[^x])?$/;
/** Spellings that the sound does not give away, the likeliest to trip first. */
const TRAPS = [
  /[ao]ugh|e?igh/,
  /\b(?:kn|wr|gn|wh)|m[bn]\b/,
  /[cst]i(?:on|an|al|ous)|ous\b|ture\b/,
  /([b-df-hj-np-tv-z])\1/,
  /ph|tch|dge|sc(?=[ei])|'/,
  /ei|ie|ea|ou|au|ui|oa|ai/,
];

/** One plain letter for each character, so that places match. */
function plainly(word: string): string {
  return charactersOf(word)
    .map((character) => letterOf(character) ?? (character === "'" ? character : ' '))
    .join('');
}

/** Splits a word that nobody has marked, between its beats: "sep|tem|ber", "ta|ble". A phrase stays whole, as a gap would pass for a space. */
export function guessBreaks(word: string, chunking?: Chunking): number[] {
  if (word.includes(' ')) return [];
  const plain = plainly(word);
  const beats = [...plain.matchAll(chunking ? new RegExp(chunking.beat, 'g') : BEAT)];
  return beats.slice(1).flatMap(({ index }, place) => {
    const previous = beats[place];
    const from = previous ? previous.index + previous[0].length : 0;
    const between = plain.slice(from, index);
    if (/[ ']/.test(between)) return [];
    if (chunking) return [index - (new RegExp(chunking.onset).exec(between)?.[0].length ?? 0)];
    if (between.endsWith('ck') || (between === 'ng' && plain.startsWith('ing', index))) return [index];
    const isLe = /[^l]l$/.test(between) && /^es?\b/.test(plain.slice(index));
    return [index - (isLe ? 2 : (ONSET.exec(between)?.[0].length ?? 0))];
  });
}

/** Where a word's likeliest trap begins and ends; empty if it has none that we know. */
export function guessTricky(word: string, chunking?: Chunking): number[] {
  const accent = charactersOf(word).findIndex((character) => /[a-z]\p{M}/iu.test(character.normalize('NFD')));
  if (accent >= 0) return [accent, accent + 1];
  const trap = (chunking?.traps ?? TRAPS)
    .map((pattern) => new RegExp(pattern).exec(plainly(word)))
    .find(Boolean);
  return trap ? [trap.index, trap.index + trap[0].length] : [];
}
