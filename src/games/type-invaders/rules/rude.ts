import { ALPHABET } from '../../../core/words.js';
import encodedStems from '../content/rude.json';

const SHORTEST_SQUEEZED_STEM = 3;

/** The stems are kept in ROT13, so that nobody comes across one by reading the files. */
function decode(stem: string): string {
  return stem.replace(/./g, (letter) => ALPHABET.at(ALPHABET.indexOf(letter) - 13) ?? '');
}

/** Matches a stem however often each letter repeats. A tiny stem keeps its doubles, or it would ban whole keys. */
function patternOf(stem: string): string {
  const squeezed = stem.replace(/(.)\1+/g, '$1');
  return (squeezed.length < SHORTEST_SQUEEZED_STEM ? stem : squeezed).replace(/./g, '$&+');
}

/** These two are each other's ROT13, so the list could hide neither. */
const TRIPLES = ['k{3}', 'x{3}'];

const RUDE = new RegExp([...encodedStems.map(decode).map(patternOf), ...TRIPLES].join('|'));

/**
 * Whether generated letters hold anything unfit for a child, whatever their case, accents, spacing or doubling.
 * It errs towards yes and refuses many harmless real words, so it is not for word lists.
 */
export function isRude(text: string): boolean {
  const letters = text
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/[^a-z]/g, '');
  return RUDE.test(letters);
}
