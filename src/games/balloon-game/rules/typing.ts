/** A number being typed to pick its balloon. */
export interface Typing {
  /** Empty just after a number has picked its balloon, so that an Enter typed out of habit does not pick another. */
  digits: string;
  /** When the digits are taken as they stand. */
  settlesAt: number;
  /** Digits that follow hard on a pick are the rest of that number, not a new answer. */
  picked?: true;
}

/** Long enough for a small child to find the 0 of 10, when 1 is on a balloon too. */
const NEXT_DIGIT_MS = 2500;
const LINGER_MS = 900;
const MOST_DIGITS = 3;

export function isTypingKey(key: string, typing: Typing | null): boolean {
  return /^\d$/.test(key) || (typing !== null && (key === 'Enter' || key === 'Backspace'));
}

/** The balloons that these digits could still become. */
export function matching(digits: string, values: readonly number[]): number[] {
  return digits === '' ? [] : values.filter((value) => String(value).startsWith(digits));
}

export function exactMatch(digits: string, values: readonly number[]): number | undefined {
  return values.find((value) => String(value) === digits);
}

/** Takes one key. A number picks its balloon as soon as it can mean no other, or on Enter. */
export function typeKey(
  typing: Typing | null,
  key: string,
  values: readonly number[],
  now: number,
): { typing: Typing; picks?: number } {
  const before = typing?.digits ?? '';
  const finished: Typing = { digits: '', settlesAt: now + LINGER_MS };
  if (key === 'Enter') return { typing: finished, picks: exactMatch(before, values) };
  if (typing?.picked) return { typing: { ...finished, picked: true } };
  const digits = key === 'Backspace' ? before.slice(0, -1) : (before + key).slice(0, MOST_DIGITS);
  const candidates = matching(digits, values);
  const picks = exactMatch(digits, values);
  if (picks !== undefined && candidates.length === 1) return { typing: { ...finished, picked: true }, picks };
  return {
    typing: {
      digits,
      settlesAt: now + (candidates.length > 0 ? NEXT_DIGIT_MS : LINGER_MS),
    },
  };
}
