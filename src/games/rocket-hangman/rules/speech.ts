import { amountOf } from '../../../core/wording.js';
import { livesLeft, missesOf, outcomeOf, patternOf, timesIn, type Puzzle, type Slot } from './puzzle.js';

/** Screen readers skip punctuation unless it is named. */
const MARK_NAMES: Record<string, string> = {
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
  '.': 'full stop',
};

/** In capitals, so that "A" is read as a letter and not as a word. */
function saySlot({ character, status }: Slot): string {
  return status === 'hidden' ? 'blank' : (MARK_NAMES[character] ?? character.toUpperCase());
}

export function sayPattern(puzzle: Puzzle): string {
  return patternOf(puzzle)
    .map((slots) => slots.map(saySlot).join(', '))
    .join('; next word: ');
}

export function sayLives(puzzle: Puzzle): string {
  return `${amountOf(livesLeft(puzzle), 'lives')} left`;
}

export function sayPosition(puzzle: Puzzle): string {
  const lengths = patternOf(puzzle).map((slots) => slots.filter(({ status }) => status !== 'free').length);
  const size = lengths
    .filter(Boolean)
    .map((length) => amountOf(length, 'letters'))
    .join(', then ');
  const misses = missesOf(puzzle).join(', ').toUpperCase();
  return `${size}: ${sayPattern(puzzle)}. ${sayLives(puzzle)}.${misses && ` Not in the word: ${misses}.`}`;
}

function sayAftermath(puzzle: Puzzle): string {
  const outcome = outcomeOf(puzzle);
  if (outcome === null) return `${sayPattern(puzzle)}.`;
  return `${outcome === 'won' ? 'Blast-off!' : 'The rocket topples.'} The word is ${puzzle.word}.`;
}

/** What came of a letter that a hint has just given. */
export function sayGift(puzzle: Puzzle, letter: string): string {
  return `Here is ${letter.toUpperCase()}. ${sayLives(puzzle)}. ${sayAftermath(puzzle)}`;
}

/** What came of a guess that has just been added to the puzzle. */
export function sayGuess(puzzle: Puzzle, letter: string): string {
  const times = timesIn(puzzle, letter);
  const name = letter.toUpperCase();
  const often = times === 1 ? 'once' : `${times} times`;
  const verdict = times > 0 ? `Yes, ${name} is there ${often}.` : `No ${name}. ${sayLives(puzzle)}.`;
  return `${verdict} ${sayAftermath(puzzle)}`;
}
