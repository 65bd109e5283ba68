import type { KeyPress } from '../../../frame/game.js';
import type { TypingMove } from '../rules/typing.js';

/** Any key that types a character, the space bar included; the rules say which of them count. */
export function moveForKey({ key, capsLock }: KeyPress): TypingMove | undefined {
  return [...key].length === 1 ? { kind: 'type', character: key, capsLock, touch: false } : undefined;
}
