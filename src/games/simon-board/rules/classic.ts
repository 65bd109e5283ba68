import type { Random } from '../../../core/random.js';
import type { Level, Result, Rules, Turn } from '../../../core/rules.js';
import { colours, type Colour } from './colours.js';
import { medalAt, ROUNDS_TO_WIN, starsFor } from './medals.js';
import {
  answer,
  beginShowing,
  newToy,
  nextWake,
  putOutSpentLight,
  showMiss,
  showNext,
  type Toy,
} from './toy.js';

export interface ClassicState extends Toy {
  /** Rounds completed: the score. */
  completed: number;
  over: boolean;
}

const CHEER_MS = 750;
const MEDAL_MS = 2200;
const BREATH_MS = 450;

export const classicRules: Rules<Level, ClassicState, Colour> = {
  start(level: Level, random: Random): ClassicState {
    return { ...newToy(level, [random.pick(colours)]), completed: 0, over: false };
  },

  play(turn: Turn<ClassicState>, pressed: Colour): void {
    const { state } = turn;
    const wanted = wantedNext(state);
    if (!wanted || !colours.includes(pressed)) return;
    if (answer(turn, pressed, wanted) && state.position === state.sequence.length) cheer(turn);
  },

  wakeAt: nextWake,

  wake(turn: Turn<ClassicState>): void {
    const { state, now } = turn;
    putOutSpentLight(turn);
    if (state.dueAt === null || state.dueAt > now) return;
    const wanted = wantedNext(state);
    if (wanted) showMiss(turn, { pressed: null, wanted });
    else if (state.stage === 'showing') showNext(turn);
    else if (state.miss || state.completed === ROUNDS_TO_WIN) finish(turn);
    else grow(turn);
  },

  resume(turn: Turn<ClassicState>): void {
    const { stage } = turn.state;
    if (stage === 'showing' || stage === 'answering') beginShowing(turn);
  },

  score: ({ completed }: ClassicState): number => completed,

  result({ over, miss, completed }: ClassicState): Result | null {
    return over ? { outcome: miss ? 'lost' : 'won', stars: starsFor(completed) } : null;
  },
};

function wantedNext({ stage, sequence, position }: ClassicState): Colour | undefined {
  return stage === 'answering' ? sequence[position] : undefined;
}

function cheer(turn: Turn<ClassicState>): void {
  const { state, now } = turn;
  state.completed += 1;
  state.stage = 'cheering';
  const medal = medalAt(state.completed);
  state.dueAt = now + (medal ? MEDAL_MS : CHEER_MS);
  turn.cue(
    medal
      ? { sound: 'medal', say: `${state.completed} rounds: the ${medal.name} medal!` }
      : { sound: 'cheer', say: 'Yes!' },
  );
}

function grow(turn: Turn<ClassicState>): void {
  turn.state.sequence.push(turn.random.pick(colours));
  beginShowing(turn, BREATH_MS);
}

function finish({ state }: Turn<ClassicState>): void {
  state.over = true;
  state.dueAt = null;
}
