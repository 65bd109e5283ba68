import type { KeyPress } from '../../../frame/game.js';
import { colours, type Colour } from '../rules/colours.js';

/** The colour's initial, which is printed on the pad, then a key from a square that fits under one hand. */
export const padKeys: Record<Colour, readonly [string, string]> = {
  green: ['G', 'Q'],
  red: ['R', 'W'],
  yellow: ['Y', 'A'],
  blue: ['B', 'S'],
};

export function colourForKey({ key }: KeyPress): Colour | undefined {
  return colours.find((colour) => padKeys[colour].includes(key.toUpperCase()));
}
