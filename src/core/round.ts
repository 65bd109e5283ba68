import type { Learner } from './mastery.js';
import { Random } from './random.js';
import type { Attempt, Cue, Rules, Turn } from './rules.js';

/** Everything needed to carry a round on, as plain JSON. */
export interface Round<State> {
  state: State;
  now: number;
  random: number;
}

export interface Step<State> {
  round: Round<State>;
  cues: Cue[];
  attempts: Attempt[];
}

export function deal<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  setup: Setup,
  seed: string,
  learner: Learner,
  previous?: State,
): Round<State> {
  const random = Random.fromSeed(seed);
  const state = rules.start(setup, random, learner, previous);
  return { state, now: 0, random: random.position };
}

export function play<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  round: Round<State>,
  move: Move,
): Step<State> {
  const step = stillStep(round);
  return rules.result(round.state) ? step : takeTurn(step, (turn) => rules.play(turn, move));
}

export function resume<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  round: Round<State>,
): Step<State> {
  return takeTurn(stillStep(round), (turn) => rules.resume?.(turn));
}

/** Lets time pass, waking the rules at each exact moment they asked for, however late the timer. */
export function elapse<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  round: Round<State>,
  ms: number,
): Step<State> {
  const end = round.now + ms;
  let step = stillStep(round);
  while (!rules.result(step.round.state)) {
    const wakeAt = rules.wakeAt(step.round.state);
    if (wakeAt === null || wakeAt > end) return at(step, end);
    step = takeTurn(at(step, Math.max(wakeAt, step.round.now)), (turn) => rules.wake(turn));
  }
  return step;
}

function stillStep<State>(round: Round<State>): Step<State> {
  return { round, cues: [], attempts: [] };
}

function at<State>(step: Step<State>, now: number): Step<State> {
  return { ...step, round: { ...step.round, now } };
}

function takeTurn<State>(step: Step<State>, act: (turn: Turn<State>) => void): Step<State> {
  const { now } = step.round;
  const state = structuredClone(step.round.state);
  const random = new Random(step.round.random);
  const cues = [...step.cues];
  const attempts = [...step.attempts];
  act({
    state,
    now,
    random,
    cue: (cue: Cue): void => void cues.push(cue),
    attempt: (attempt: Attempt): void => void attempts.push(attempt),
  });
  return { round: { state, now, random: random.position }, cues, attempts };
}
