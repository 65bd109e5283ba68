// Patterns are written as lists of words. An underscore stands for a space within one.

export const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
/** These stand for `\b`, which would find an "a" in "año". */
const START = '(?<![\\wÀ-ÿ])';
export const END = '(?![\\wÀ-ÿ])';
export const wordIn = (words: string): RegExp => new RegExp(START + anyOf(words) + END, 'gi');
export const whole = (words: string): RegExp => new RegExp(`^${anyOf(words)}$`, 'i');
