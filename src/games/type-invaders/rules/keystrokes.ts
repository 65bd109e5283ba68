import type { Learner, Practice } from '../../../core/mastery.js';
import type { Turn } from '../../../core/rules.js';
import { withAttempt } from '../../../core/session.js';

export interface Typist {
  /** How each key has gone in this round. */
  keystrokes: Practice[];
  /** Whether the latest key was on the drawn keyboard. */
  touch: boolean;
}

/** Finding a key on glass is not touch typing, so the learning model knows it by another name. */
const TAPPED = 'tap:';
const CHARACTERS_IN_A_WORD = 5;
const MINUTE = 60_000;
const KEYS_TO_PRACTISE = 3;

/** The character that an item stands for, whichever keyboard it was typed on. */
export function keyIn(item: string): string {
  return item.startsWith(TAPPED) ? item.slice(TAPPED.length) : item;
}

/** The records made on one kind of keyboard, with each character as its own item. */
export function madeOn<Entry extends { item: string }>(touch: boolean, entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ item }) => item.startsWith(TAPPED) === touch)
    .map((entry) => ({ ...entry, item: keyIn(entry.item) }));
}

export function learnerOn(touch: boolean, learner: Learner): Learner {
  const memories = madeOn(touch, [...learner.memories.values()]);
  return { ...learner, memories: new Map(memories.map((memory) => [memory.item, memory])) };
}

/** Records a try at the `wanted` character. */
export function noteKey(
  turn: Turn<Typist>,
  wanted: string,
  correct: boolean,
  ms: number,
  taught?: true,
): void {
  const { state } = turn;
  const attempt = { item: wanted, correct, ms };
  state.keystrokes = withAttempt(state.keystrokes, attempt);
  // The space bar is not a key to learn.
  const evidence =
    wanted === ' '
      ? null
      : { item: state.touch ? TAPPED + wanted : wanted, correct, ...(taught && { taught }) };
  turn.attempt(evidence?.item === wanted && !taught ? attempt : { ...attempt, evidence });
}

function total(keystrokes: readonly Practice[], field: 'right' | 'wrong'): number {
  return keystrokes.reduce((sum, key) => sum + key[field], 0);
}

export function wordsAMinute(keystrokes: readonly Practice[], playedMs: number): number {
  return playedMs > 0 ? total(keystrokes, 'right') / CHARACTERS_IN_A_WORD / (playedMs / MINUTE) : 0;
}

/** From 0 to 1. */
export function accuracyOf(keystrokes: readonly Practice[]): number {
  const right = total(keystrokes, 'right');
  return right === 0 ? 0 : right / (right + total(keystrokes, 'wrong'));
}

/** The most often missed, then the slowest. */
export function keysToPractise(keystrokes: readonly Practice[]): string[] {
  const slowness = ({ right, ms }: Practice): number => ms / Math.max(right, 1);
  return keystrokes
    .filter(({ item }) => item !== ' ')
    .sort((first, second) => accuracyOf([first]) - accuracyOf([second]) || slowness(second) - slowness(first))
    .slice(0, KEYS_TO_PRACTISE)
    .map(({ item }) => item);
}
