import type { Learner } from '../../../core/mastery.js';
import { askAgain, planRound, type Plan } from '../../../core/plan.js';
import type { Random } from '../../../core/random.js';
import type { Level, Result, Rules, Stars, Turn } from '../../../core/rules.js';
import { itemOf, type FactRange } from './facts.js';
import { poolFor } from './pool.js';
import { ask, isSolved, sayFact, sayQuestion, stillFlying, type Question } from './question.js';
import { exactMatch, isTypingKey, matching, typeKey, type Typing } from './typing.js';

export interface ClassicSetup extends FactRange {
  level: Level;
  questions: number;
}

export interface ClassicState {
  plan: Plan;
  /** The place of `question` in the plan. */
  index: number;
  question: Question;
  /** For each question tried so far, whether the first try was right. */
  marks: boolean[];
  hearts: number;
  typing: Typing | null;
  /** Set while the answer is on show: when the next question, or the result, comes. */
  movesOnAt: number | null;
  over: boolean;
}

export type ClassicMove = { type: 'pick'; value: number } | { type: 'key'; key: string };

export const HEARTS: Record<Level, number> = { easy: 5, medium: 3, hard: 1 };
/** A tap this soon after the balloons change was meant for the ones before. */
export const BOUNCE_MS = 300;
export const POP_MS = 900;
export const FINALE_MS = 2000;

type ClassicTurn = Turn<ClassicState>;

export const classicRules: Rules<ClassicSetup, ClassicState, ClassicMove> = {
  start(setup: ClassicSetup, random: Random, learner: Learner): ClassicState {
    const plan = planRound(poolFor(setup, learner, random), setup.questions, learner, random);
    const question = ask(plan.items, 0, 0, random);
    return {
      plan,
      index: 0,
      question,
      marks: [],
      hearts: HEARTS[setup.level],
      typing: null,
      movesOnAt: null,
      over: false,
    };
  },

  play(turn: ClassicTurn, move: ClassicMove): void {
    if (turn.state.movesOnAt !== null) return;
    if (move.type === 'key') type(turn, move.key);
    else if (turn.now >= turn.state.question.askedAt + BOUNCE_MS) pick(turn, move.value);
  },

  wakeAt: ({ over, movesOnAt, typing }: ClassicState): number | null =>
    over ? null : (movesOnAt ?? typing?.settlesAt ?? null),

  wake(turn: ClassicTurn): void {
    const { state } = turn;
    const digits = state.typing?.digits ?? '';
    state.typing = null;
    if (state.movesOnAt === null) pick(turn, exactMatch(digits, stillFlying(state.question)));
    else if (isFinale(state)) state.over = true;
    else askNext(turn);
  },

  score,

  result(state: ClassicState): Result | null {
    return state.over ? { outcome: state.hearts > 0 ? 'won' : 'lost', stars: starsFor(state) } : null;
  },
};

/** Whether the last balloon has popped or the last heart has gone. */
export function isFinale({ hearts, index, plan, question }: ClassicState): boolean {
  return hearts === 0 || (index === plan.items.length - 1 && isSolved(question));
}

function score({ marks }: ClassicState): number {
  return marks.filter(Boolean).length;
}

function starsFor(state: ClassicState): Stars {
  const share = score(state) / state.plan.items.length;
  if (share >= 0.9) return 3;
  return share >= 0.6 ? 2 : 1;
}

function type(turn: ClassicTurn, key: string): void {
  const { state } = turn;
  if (!isTypingKey(key, state.typing)) return;
  const values = stillFlying(state.question);
  const { typing, picks } = typeKey(state.typing, key, values, turn.now);
  const isStray = typing.digits !== '' && matching(typing.digits, values).length === 0;
  if (picks !== undefined) pick(turn, picks);
  else turn.cue(isStray ? { sound: 'stray', say: `No balloon has ${typing.digits}.` } : { sound: 'key' });
  state.typing = typing;
}

function pick(turn: ClassicTurn, value: number | undefined): void {
  const { state, now } = turn;
  const { question } = state;
  if (value === undefined || !stillFlying(question).includes(value)) return;
  const isFirstTry = question.picked.length === 0;
  question.picked.push(value);
  state.typing = null;
  const correct = isSolved(question);
  if (isFirstTry) state.marks.push(correct);
  // With balloons ruled out, a later try says little about what the child knows.
  turn.attempt({
    item: itemOf(question.fact),
    correct,
    ms: now - question.askedAt,
    ...(isFirstTry ? {} : { evidence: null }),
  });
  if (correct) pop(turn);
  else deflate(turn, value);
}

function pop(turn: ClassicTurn): void {
  const { state } = turn;
  const rightInARow = state.marks.length - 1 - state.marks.lastIndexOf(false);
  turn.cue({
    sound: 'pop',
    amount: rightInARow,
    say: `Pop! ${sayFact(state.question.fact)}`,
  });
  if (isFinale(state)) turn.cue({ sound: 'fanfare' });
  state.movesOnAt = turn.now + (isFinale(state) ? FINALE_MS : POP_MS);
}

function deflate(turn: ClassicTurn, value: number): void {
  const { state } = turn;
  state.hearts--;
  askAgain(state.plan, state.index);
  if (state.hearts > 0) {
    turn.cue({
      sound: 'deflate',
      say: `Not ${value}. Try again. ${sayHearts(state)}`,
    });
    return;
  }
  turn.cue({ sound: 'deflate', say: `Not ${value}.` });
  turn.cue({ sound: 'reveal', say: sayFact(state.question.fact) });
  state.movesOnAt = turn.now + FINALE_MS;
}

function askNext(turn: ClassicTurn): void {
  const { state } = turn;
  state.index++;
  state.question = ask(state.plan.items, state.index, turn.now, turn.random);
  state.movesOnAt = null;
  turn.cue({ sound: 'rise', say: sayQuestion(state.question) });
}

export function sayHearts({ hearts }: ClassicState): string {
  return `${hearts} ${hearts === 1 ? 'heart' : 'hearts'} left.`;
}
