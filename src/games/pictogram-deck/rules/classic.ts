import type { Learner } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import type { Result, Rules, Stars, Turn } from '../../../core/rules.js';
import { drawCards, inWords, type Card } from './deck.js';

export interface Setup {
  pool: readonly Card[];
  pairs: number;
}

export interface State {
  /** In reading order; a card's index is its place. */
  cards: Card[];
  /** The places of the cards that are face up but not matched: one, or a mismatch of two. */
  open: number[];
  /** The characters matched so far, oldest first. */
  found: string[];
  moves: number;
  /** When the latest move ended. */
  movedAt: number;
  /** True once the celebration after the last match has finished. */
  over: boolean;
}

export interface Move {
  flip: number;
}

/** How long a mismatch stays up: time for a child to read both cards. */
export const MISMATCH_MS = 1500;
export const FINALE_MS = 2800;
/** A second tap on the same card this soon is a bounce of the finger. */
export const BOUNCE_MS = 300;
/** A perfect memory needs about 1.6 moves a pair. */
const MOVES_A_PAIR = { threeStars: 2, twoStars: 3 };

export function pairsIn({ cards }: State): number {
  return cards.length / 2;
}

export function isCleared(state: State): boolean {
  return state.found.length === pairsIn(state);
}

export function showsMismatch({ open }: State): boolean {
  return open.length === 2;
}

function starsFor(state: State): Stars {
  const movesAPair = state.moves / pairsIn(state);
  if (movesAPair <= MOVES_A_PAIR.threeStars) return 3;
  return movesAPair <= MOVES_A_PAIR.twoStars ? 2 : 1;
}

function completeMove(turn: Turn<State>, first: Card, second: Card): void {
  const { state, now } = turn;
  const correct = first.character === second.character;
  // Finding a pair shows memory for places, not knowledge of the character.
  turn.attempt({ item: first.character, correct, ms: now - state.movedAt, evidence: null });
  state.moves++;
  state.movedAt = now;
  if (!correct) {
    turn.cue({ sound: 'mismatch', say: 'Not a pair.' });
    return;
  }
  state.open = [];
  state.found.push(first.character);
  const say = `A pair! ${state.found.length} of ${pairsIn(state)} found.`;
  turn.cue({ sound: 'match', amount: state.found.length, say });
  if (isCleared(state)) turn.cue({ sound: 'fortune' });
}

export const rules: Rules<Setup, State, Move> = {
  start({ pool, pairs }: Setup, random: Random, learner: Learner): State {
    const drawn = drawCards(pool, pairs, learner, random);
    return {
      cards: random.shuffled([...drawn, ...drawn]),
      open: [],
      found: [],
      moves: 0,
      movedAt: 0,
      over: false,
    };
  },

  play(turn: Turn<State>, { flip }: Move): void {
    const { state, now } = turn;
    const card = state.cards[flip];
    if (!card || state.found.includes(card.character)) return;
    const isBounce = flip === state.open[1] && now - state.movedAt < BOUNCE_MS;
    if (showsMismatch(state) && !isBounce) state.open = [];
    if (state.open.includes(flip)) return;

    const [first] = state.open.map((place) => state.cards[place]);
    state.open.push(flip);
    turn.cue({ sound: 'flip', say: `${inWords(card)}.` });
    if (first) completeMove(turn, first, card);
  },

  wakeAt(state: State): number | null {
    if (showsMismatch(state)) return state.movedAt + MISMATCH_MS;
    return isCleared(state) && !state.over ? state.movedAt + FINALE_MS : null;
  },

  wake(turn: Turn<State>): void {
    const { state } = turn;
    if (showsMismatch(state)) turn.cue({ sound: 'turnBack' });
    state.open = [];
    state.over = isCleared(state);
  },

  score: ({ moves }: State): number => moves,

  result: (state: State): Result | null => (state.over ? { outcome: 'won', stars: starsFor(state) } : null),
};
