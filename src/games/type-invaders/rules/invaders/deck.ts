import type { Learner } from '../../../../core/mastery.js';
import type { Random } from '../../../../core/random.js';
import type { Level } from '../../../../core/rules.js';
import { ALPHABET } from '../../../../core/words.js';
import { keysOf } from './spelling.js';
import type { InvadersState, InvadersTurn } from './state.js';

/** The deck is copied on each key, so it holds a sample of a long list. */
const DECK_WORDS = 260;
const FOCUS_WORDS = 40;
const WEAK_KEYS = 3;
/** How often an invader is chosen for a key that needs practice. */
const FOCUS_SHARE = 0.35;
/** The longest word of each wave. */
const LONGEST: Record<Level, readonly number[]> = {
  easy: [1, 3, 3, 4, 5, 5],
  medium: [1, 3, 4, 5, 6, 7],
  hard: [1, 4, 5, 6, 8, 10],
};
/** A slow typist is kept to words that take no longer than this, or have three letters. */
const WORD_MS = 8000;

/** The keys asked for or, with none, the player's weakest. */
export function focusFor({ practise, memories }: Learner): string[] {
  const weakest = [...memories.values()]
    .filter(({ item, streak }) => streak === 0 && ALPHABET.includes(item))
    .sort((first, second) => first.accuracy - second.accuracy)
    .slice(0, WEAK_KEYS)
    .map(({ item }) => item);
  return [...new Set(keysOf((practise.length > 0 ? practise : weakest).join('')))];
}

function practises(word: string, focus: readonly string[]): boolean {
  return [...keysOf(word)].some((key) => focus.includes(key));
}

export function sample(words: readonly string[], focus: readonly string[], random: Random): string[] {
  const shuffled = random.shuffled(words);
  const focused = shuffled.filter((word) => practises(word, focus)).slice(0, FOCUS_WORDS);
  return [...new Set([...shuffled.slice(0, DECK_WORDS), ...focused])];
}

function suitsWave({ length }: string, { ownWords, level, wave, keyMs }: InvadersState): boolean {
  const longest = Math.min(LONGEST[level][wave] ?? 1, Math.max(3, Math.floor(WORD_MS / keyMs)));
  return ownWords || (length <= longest && length >= Math.min(longest, Math.max(2, longest - 3)));
}

/** Takes a word that `fits` and starts like no other in the sky, if there is one. */
export function draw({ state, random }: InvadersTurn, fits: (word: string) => boolean): string | undefined {
  const taken = state.invaders.map(({ keys }) => keys[0]);
  const isFree = (word: string): boolean =>
    suitsWave(word, state) && fits(word) && !taken.includes(keysOf(word)[0]);
  const focused =
    state.focus.length > 0 && random.fraction() < FOCUS_SHARE
      ? state.deck.find((word) => isFree(word) && practises(word, state.focus))
      : undefined;
  const word = focused ?? state.deck.find(isFree);
  if (word === undefined) return undefined;
  state.deck.splice(state.deck.indexOf(word), 1);
  state.deck.splice(random.between(Math.ceil(state.deck.length * 0.7), state.deck.length), 0, word);
  return word;
}
