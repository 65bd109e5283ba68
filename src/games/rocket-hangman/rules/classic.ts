import type { Learner } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import type { Level, Result, Rules, Turn } from '../../../core/rules.js';
import { ALPHABET } from './letters.js';
import { itemOf, pickEntry, tidyWord, type WordLists } from './pick.js';
import { fuelOf, livesLeft, outcomeOf, timesIn, type Puzzle } from './puzzle.js';
import { sayGuess } from './speech.js';

export interface Setup {
  lists: WordLists;
  level: Level;
}

export interface State extends Puzzle {
  clue: string;
  lastGuessAt: number;
  /** True once the lift-off or the topple has played out. */
  finished: boolean;
}

export interface Move {
  letter: string;
  /** Made with a finger or a mouse, which can bounce. */
  tapped: boolean;
}

const LIVES: Record<Level, number> = { easy: 10, medium: 8, hard: 5 };
const FINALE_SOUNDS = { won: 'liftOff', lost: 'powerDown' };
/** The keys appear where Play was, so a tap this soon is the bounce of that one. */
export const BOUNCE_MS = 300;
/** How long the lift-off or the topple has the stage before the result. */
export const FINALE_MS = 2800;
/** Three stars go to a win that keeps this share of the lives. */
const THREE_STAR_LIVES = 0.5;

function start({ lists, level }: Setup, random: Random, learner: Learner, previous?: State): State {
  const { word, clue } = pickEntry(lists, level, learner, random, previous?.word);
  return {
    word: tidyWord(word),
    clue,
    guesses: [],
    startingLives: LIVES[level],
    lastGuessAt: 0,
    finished: false,
  };
}

function play(turn: Turn<State>, { letter, tapped }: Move): void {
  const { state, now } = turn;
  const isOpen = ALPHABET.includes(letter) && !state.guesses.includes(letter);
  if (!isOpen || outcomeOf(state) || (tapped && now < BOUNCE_MS)) return;

  state.guesses.push(letter);
  const correct = timesIn(state, letter) > 0;
  const outcome = outcomeOf(state);
  // A letter is mostly luck; only the whole word says what the player knows.
  const evidence = outcome && { item: itemOf(state.word), correct: outcome === 'won' };
  turn.attempt({ item: letter, correct, ms: now - state.lastGuessAt, evidence });
  state.lastGuessAt = now;

  turn.cue({ sound: correct ? 'right' : 'wrong', amount: fuelOf(state), say: sayGuess(state, letter) });
  if (outcome) turn.cue({ sound: FINALE_SOUNDS[outcome] });
}

function wakeAt(state: State): number | null {
  return outcomeOf(state) && !state.finished ? state.lastGuessAt + FINALE_MS : null;
}

function wake({ state }: Turn<State>): void {
  state.finished = true;
}

function result(state: State): Result | null {
  if (!state.finished) return null;
  if (outcomeOf(state) === 'lost') return { outcome: 'lost', stars: 1 };
  return { outcome: 'won', stars: livesLeft(state) >= state.startingLives * THREE_STAR_LIVES ? 3 : 2 };
}

export const rules: Rules<Setup, State, Move> = { start, play, wakeAt, wake, score: livesLeft, result };
