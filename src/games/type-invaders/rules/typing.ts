/** A typed character, or a tap on the drawn Shift key. */
export type TypingMove =
  { kind: 'type'; character: string; capsLock: boolean; touch: boolean } | { kind: 'shift' };

export interface Modifiers {
  /** The drawn Shift key stays down for one character, so one finger is enough. */
  shift: boolean;
  capsLock: boolean;
}

/** False for a space, and for named keys such as Enter. */
export function isCharacter(key: string): boolean {
  return /^\S$/u.test(key);
}
