import { LONGEST_NAME } from '../../storage/players.js';

export function tidyName(typed: string): string {
  return typed.normalize('NFC').trim().replace(/\s+/g, ' ');
}

/** Why a name cannot be used, if it cannot. An emoji or a letter with its marks counts as one character. */
export function problemWithName(name: string, taken: readonly string[]): string | undefined {
  const length = [...new Intl.Segmenter().segment(name)].length;
  if (length === 0) return 'Type a name.';
  if (length > LONGEST_NAME) return `That name has ${length} characters. It can have up to ${LONGEST_NAME}.`;
  const isTaken = taken.some((other) => other.toLowerCase() === name.toLowerCase());
  return isTaken ? 'Another player has that name. Add an initial to tell them apart.' : undefined;
}
