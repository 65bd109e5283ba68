export const KEYS_A_COMBO = 10;
export const TOP_MULTIPLIER = 5;

/** What a key is worth after `streak` right ones in a row. */
export function multiplierOf({ streak }: { streak: number }): number {
  return Math.min(1 + Math.floor(streak / KEYS_A_COMBO), TOP_MULTIPLIER);
}
