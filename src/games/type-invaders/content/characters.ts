import type { Level } from '../../../core/rules.js';
import { rowsOf, type LayoutId } from './layouts.js';
import symbols from './symbols.json';

const SYMBOL_NAMES: Record<string, string> = symbols;

const ASKED_AT: Record<Level, RegExp> = {
  easy: /[a-z0-9]/,
  medium: /[a-zA-Z0-9]/,
  hard: /[!-~]/,
};

/** Everything that a level may ask for on a layout. */
export function charactersFor(level: Level, layout: LayoutId): string[] {
  return rowsOf(layout)
    .flat()
    .flatMap(({ plain, shifted }) => [plain, shifted])
    .filter((character) => ASKED_AT[level].test(character));
}

/** Tells look-alikes apart: 0 from O, l from 1, a comma from an apostrophe. */
export function kindOf(character: string): string {
  if (/[0-9]/.test(character)) return 'number';
  if (/[A-Z]/.test(character)) return 'capital';
  return SYMBOL_NAMES[character] ?? 'small letter';
}

/** Screen readers skip punctuation and say capitals like small letters, so both are spelt out. */
export function nameOf(character: string): string {
  return SYMBOL_NAMES[character] ?? `${kindOf(character)} ${character}`;
}
