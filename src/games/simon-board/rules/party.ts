import { sentences, type Message } from '../../../core/message.js';
import type { Random } from '../../../core/random.js';
import type { Level, Result, Rules, Turn } from '../../../core/rules.js';
import { partyWording } from '../party-wording.js';
import { wording } from '../wording.js';
import { colours, type Colour } from './colours.js';
import { ROUNDS_TO_WIN } from './medals.js';
import { finish, resultOf, type Tally } from './tally.js';
import {
  answer,
  beginShowing,
  CHEER_MS,
  flash,
  isDoubleTap,
  newToy,
  nextWake,
  PRESS_MS,
  putOutSpentLight,
  showAgain,
  showMiss,
  showNext,
} from './toy.js';

export interface PartySetup {
  level: Level;
  players: number;
}

export interface PartyState extends Tally {
  players: number;
  /** The seats of those who have not missed, counted from 0. */
  stillIn: number[];
  seat: number;
}

export type PartyMove = Colour | 'ready';

export function playerName(seat: number): Message {
  return partyWording.player({ number: seat + 1 });
}

export const partyRules: Rules<PartySetup, PartyState, PartyMove> = {
  start({ level, players }: PartySetup, random: Random): PartyState {
    const stillIn = Array.from({ length: players }, (_, seat) => seat);
    const toy = newToy(level, [random.pick(colours)]);
    return { ...toy, stage: 'passing', dueAt: null, completed: 0, over: false, players, stillIn, seat: 0 };
  },

  play(turn: Turn<PartyState>, move: PartyMove): void {
    const { stage, sequence, position } = turn.state;
    if (move === 'ready') return stage === 'passing' ? beginShowing(turn) : undefined;
    if (!colours.includes(move)) return;
    const wanted = sequence[position];
    if (stage === 'adding' && !isDoubleTap(turn.state, move)) add(turn, move);
    else if (
      stage === 'answering' &&
      wanted &&
      answer(turn, move, wanted) &&
      position + 1 === sequence.length
    )
      complete(turn);
  },

  wakeAt: nextWake,

  wake(turn: Turn<PartyState>): void {
    const { state, now } = turn;
    putOutSpentLight(turn);
    if (state.dueAt === null || state.dueAt > now) return;
    const wanted = state.sequence[state.position];
    if (state.stage === 'answering' && wanted) showMiss(turn, { pressed: null, wanted });
    else if (state.stage === 'showing') showNext(turn);
    else endTurn(turn);
  },

  resume: showAgain,

  isDecided: isSettled,

  score: ({ completed }: PartyState): number => completed,

  result: (state: PartyState): Result | null => resultOf(state, state.stillIn.length > 0 ? 'won' : 'lost'),
};

/** The last one in must have copied a tune to win, so one who has had no turn still takes it. */
function isSettled({ stillIn, seat, miss, completed }: PartyState): boolean {
  const left = stillIn.filter((other) => !miss || other !== seat).length;
  return left === 0 || (left === 1 && completed > 0) || completed === ROUNDS_TO_WIN;
}

function complete(turn: Turn<PartyState>): void {
  const { state } = turn;
  state.completed = state.sequence.length;
  if (isSettled(state)) return cheer(turn);
  state.stage = 'adding';
  state.dueAt = null;
  turn.cue({ sound: 'cheer', announce: partyWording.nowAddOne });
}

function add(turn: Turn<PartyState>, colour: Colour): void {
  turn.state.sequence.push(colour);
  turn.state.position += 1;
  flash(turn, colour, PRESS_MS);
  cheer(turn);
}

function cheer({ state, now }: Turn<PartyState>): void {
  state.stage = 'cheering';
  state.dueAt = now + CHEER_MS;
}

function endTurn(turn: Turn<PartyState>): void {
  const { state } = turn;
  const { seat, miss } = state;
  if (miss) state.stillIn = state.stillIn.filter((other) => other !== seat);
  if (isSettled(state)) {
    if (state.stillIn.length > 0) turn.cue({ sound: 'medal' });
    return finish(turn);
  }
  state.seat = state.stillIn.find((other) => other > seat) ?? Math.min(...state.stillIn);
  state.stage = 'passing';
  state.position = 0;
  state.miss = null;
  state.dueAt = null;
  const pass = wording.sentence({ label: partyWording.passTo({ player: playerName(state.seat) }) });
  turn.cue({ announce: sentences(miss ? partyWording.isOut({ player: playerName(seat) }) : '', pass) });
}
