import type { Learner, Practice } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import type { Result, Rules, Turn } from '../../../core/rules.js';
import { withAttempt } from '../../../core/session.js';
import { nameOf } from '../content/characters.js';
import { fingeringInWords, fingeringOf, keyFor } from '../content/fingers.js';
import type { LayoutId } from '../content/layouts.js';
import { multiplierOf } from './combo.js';
import { BEAT_MS, count, COUNT_FROM, type Counting } from './countdown.js';
import { drillFor } from './drill.js';
import { accuracyOf, learnerOn, noteKey, keyIn, type Typist } from './keystrokes.js';
import { readinessOf, standingIn, type Course } from './lesson-course.js';
import {
  blamesCapsLock,
  noteKeyboard,
  toggleShift,
  isCharacter,
  type Modifiers,
  type TypingMove,
} from './typing.js';

export const SPACE = ' ';
const FINALE_MS = 1800;
/** A longer wait is a look out of the window, and says nothing more about the key. */
const LONGEST_KEY_MS = 6000;
/** After a miss, a key has full help until it has been typed this many times. */
const HELPED_AFTER_MISS = 3;
const ACCURACY_FOR_STARS = { two: 0.8, three: 0.94 };

export interface LessonSetup {
  layout: LayoutId;
  quickMs: number;
  dictionary: string[];
  touch: boolean;
}

export interface LessonState extends Counting, Modifiers, Typist {
  stage: 'playing' | 'finale' | 'over';
  /** As the lesson began, on the kind of keyboard that it began with. */
  course: Course;
  courseIsByTouch: boolean;
  /** The keystrokes made on that kind of keyboard, which alone move the course on. */
  coursework: Practice[];
  /** False in a seeded round, which is always the first lesson. */
  adapts: boolean;
  /** Every character in play. */
  keys: string[];
  focus: string[];
  words: string[];
  wordIndex: number;
  /** How much of the present word has been typed. */
  typed: number;
  spaceDue: boolean;
  askedAt: number;
  playedMs: number;
  score: number;
  streak: number;
  /** Wrong keys so far, and the latest for the present target. */
  slips: number;
  wrongKey: string | null;
  /** For each missed key, how many more times it has full help. */
  helped: Record<string, number>;
}

type LessonTurn = Turn<LessonState>;

/** The key to type now, if there is one. The touch keyboard has no space bar, so it skips the gaps. */
export function wantedOf(state: LessonState, touch: boolean): string | null {
  if (state.stage !== 'playing' || state.countdown > 0) return null;
  return state.spaceDue && !touch ? SPACE : (state.words[state.wordIndex]?.[state.typed] ?? null);
}

/** The wanted key in words, with its finger if there is a real keyboard. */
export function instructionFor(state: LessonState): string {
  const wanted = wantedOf(state, state.touch);
  if (wanted === null) return 'Get ready.';
  const name = wanted === SPACE ? 'space' : nameOf(wanted);
  if (state.touch) return `Type ${name}.`;
  return `Type ${name}, ${fingeringInWords(fingeringOf(wanted, state.course.layout))}.`;
}

function hit(turn: LessonTurn, wanted: string): void {
  const { state, now } = turn;
  if (state.wrongKey === null) {
    state.score += multiplierOf(state);
    state.streak++;
  }
  if (state.helped[wanted]) state.helped[wanted]--;
  state.playedMs += now - state.askedAt;
  state.askedAt = now;
  state.wrongKey = null;
  state.spaceDue = false;
  if (wanted !== SPACE) state.typed++;
  if (state.typed === state.words[state.wordIndex]?.length) return shootDown(turn);
  turn.cue({ sound: 'bolt', amount: multiplierOf(state), say: instructionFor(state) });
}

function shootDown(turn: LessonTurn): void {
  const { state } = turn;
  state.wordIndex++;
  state.typed = 0;
  state.spaceDue = true;
  turn.cue({ sound: 'laser', amount: multiplierOf(state) });
  if (state.wordIndex < state.words.length) return turn.cue({ say: instructionFor(state) });
  state.stage = 'finale';
  state.wakeAt = turn.now + FINALE_MS;
  turn.cue({ sound: 'victory' });
}

function miss(turn: LessonTurn, wanted: string, typed: string): void {
  const { state } = turn;
  state.streak = 0;
  state.slips++;
  state.wrongKey = typed;
  state.helped[wanted] = HELPED_AFTER_MISS + 1;
  turn.cue({ sound: 'miss', say: `Wrong key. ${instructionFor(state)}` });
}

function type(turn: LessonTurn, wanted: string, typed: string): void {
  const { state } = turn;
  const correct = typed === wanted;
  if (blamesCapsLock(turn, typed, wanted)) return;
  // A child types on for a moment before noticing a slip, so each letter counts against them only once.
  if (correct || state.wrongKey === null) {
    const ms = Math.min(turn.now - state.askedAt, LONGEST_KEY_MS);
    noteKey(turn, wanted, correct, ms, true);
    if (state.touch === state.courseIsByTouch)
      state.coursework = withAttempt(state.coursework, {
        item: wanted,
        correct,
        ms,
        evidence: { item: wanted, correct, taught: true },
      });
  }
  if (correct) hit(turn, wanted);
  else miss(turn, wanted, typed);
}

function focusFor(course: Course, unlocked: readonly string[], practise: readonly string[]): string[] {
  const asked = practise.map(keyIn).filter((key) => keyFor(key, course.layout));
  if (asked.length > 0) return [...new Set(asked)];
  const [weakest = ''] = [...unlocked].sort((a, b) => readinessOf(course, a) - readinessOf(course, b));
  return [weakest];
}

export const lessonRules: Rules<LessonSetup, LessonState, TypingMove> = {
  start({ layout, quickMs, dictionary, touch }: LessonSetup, random: Random, learner: Learner): LessonState {
    const course = { layout, quickMs, memories: [...learnerOn(touch, learner).memories.values()] };
    const { unlocked } = standingIn(course);
    const focus = focusFor(course, unlocked, learner.practise);
    return {
      stage: 'playing',
      course,
      courseIsByTouch: touch,
      coursework: [],
      adapts: learner.adapts,
      keys: [...new Set([...unlocked, ...focus])],
      focus,
      words: drillFor({ course, unlocked, focus, dictionary }, random),
      wordIndex: 0,
      typed: 0,
      spaceDue: false,
      askedAt: 0,
      playedMs: 0,
      score: 0,
      streak: 0,
      slips: 0,
      wrongKey: null,
      helped: {},
      keystrokes: [],
      touch,
      countdown: COUNT_FROM,
      wakeAt: BEAT_MS,
      shift: false,
      capsLock: false,
    };
  },

  play(turn: LessonTurn, move: TypingMove): void {
    const { state } = turn;
    if (state.stage !== 'playing') return;
    if (move.kind === 'shift') return toggleShift(turn);
    const wanted = wantedOf(state, move.touch);
    if (!isCharacter(move.character) && move.character !== wanted) return;
    noteKeyboard(turn, move);
    state.shift = false;
    if (wanted !== null) type(turn, wanted, move.character);
  },

  wakeAt: (state: LessonState): number | null => state.wakeAt,

  wake(turn: LessonTurn): void {
    const { state } = turn;
    state.wakeAt = null;
    if (state.stage === 'finale') {
      state.stage = 'over';
    } else if (state.countdown > 1) {
      count(turn, state.countdown - 1);
    } else {
      state.countdown = 0;
      state.askedAt = turn.now;
      turn.cue({ sound: 'go', say: instructionFor(state) });
    }
  },

  resume(turn: LessonTurn): void {
    if (turn.state.stage === 'playing') count(turn, COUNT_FROM);
  },

  score: (state: LessonState): number => state.score,

  result({ stage, keystrokes }: LessonState): Result | null {
    if (stage !== 'over') return null;
    const accuracy = accuracyOf(keystrokes);
    const { two, three } = ACCURACY_FOR_STARS;
    return { outcome: 'won', stars: accuracy >= three ? 3 : accuracy >= two ? 2 : 1 };
  },
};
