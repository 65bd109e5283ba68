import type { Message } from '../../../core/message.js';
import type { Level, Turn } from '../../../core/rules.js';
import { wording } from '../wording.js';
import type { Colour } from './colours.js';
import { flashMs, paces } from './pace.js';

/** Only a party has `passing` and `adding`, and only eyes-up has `learning`. */
export type Stage = 'showing' | 'answering' | 'cheering' | 'missed' | 'passing' | 'adding' | 'learning';

export interface Miss {
  /** Null when time ran out. */
  pressed: Colour | null;
  wanted: Colour;
}

/** The toy itself: it plays a sequence and takes presses. A mode decides what the presses should be. */
export interface Toy {
  level: Level;
  sequence: Colour[];
  stage: Stage;
  /** How many steps have been shown or answered in this stage. */
  position: number;
  /** When the stage next moves on by itself. */
  dueAt: number | null;
  /** When the wait for the next press began. */
  askedAt: number;
  light: { colour: Colour; offAt: number } | null;
  miss: Miss | null;
}

/** Long enough to look up from the Play button. */
const SETTLE_MS = 900;
export const PRESS_MS = 260;
export const CHEER_MS = 750;
const MISS_MS = 2200;

export function newToy(level: Level, sequence: Colour[]): Toy {
  return {
    level,
    sequence,
    stage: 'showing',
    position: 0,
    dueAt: SETTLE_MS,
    askedAt: 0,
    light: null,
    miss: null,
  };
}

export function nextWake({ dueAt, light }: Toy): number | null {
  return light ? Math.min(light.offAt, dueAt ?? Infinity) : dueAt;
}

export function putOutSpentLight({ state, now }: Turn<Toy>): void {
  if (state.light && state.light.offAt <= now) state.light = null;
}

export function beginShowing({ state, now }: Turn<Toy>, afterMs: number = SETTLE_MS): void {
  state.stage = 'showing';
  state.position = 0;
  state.light = null;
  state.dueAt = now + afterMs;
}

/** After a pause the sequence is played again, and answered from the start. */
export function showAgain(turn: Turn<Toy>): void {
  const { stage } = turn.state;
  if (stage === 'showing' || stage === 'answering') beginShowing(turn);
}

/** Lights the next step, or hands over to the player the moment that the last goes dark. */
export function showNext(turn: Turn<Toy>): void {
  const { state, now } = turn;
  const colour = state.sequence[state.position];
  if (!colour) return beginAnswering(turn);
  // One sentence, because a screen reader would drop or cut short a word sent with each flash.
  if (state.position === 0) turn.cue({ announce: sayTune(state.sequence) });
  const ms = flashMs(state.level, state.sequence.length);
  flash(turn, colour, ms);
  state.position += 1;
  state.dueAt = now + ms + (state.position < state.sequence.length ? paces[state.level].gapMs : 0);
}

/** The pad is still lit by the tap before. */
export function isDoubleTap({ light }: Toy, pressed: Colour): boolean {
  return light?.colour === pressed;
}

/** Takes a press and says whether it was the one wanted. A double tap is no mistake. */
export function answer(turn: Turn<Toy>, pressed: Colour, wanted: Colour): boolean {
  const { state, now } = turn;
  const correct = pressed === wanted;
  if (!correct && isDoubleTap(state, pressed)) return false;
  turn.attempt({ item: wanted, correct, ms: now - state.askedAt, evidence: null });
  if (correct) {
    flash(turn, pressed, PRESS_MS);
    state.position += 1;
    awaitPress(turn);
  } else {
    showMiss(turn, { pressed, wanted });
  }
  return correct;
}

export function showMiss(turn: Turn<Toy>, miss: Miss): void {
  const { state, now } = turn;
  state.stage = 'missed';
  state.miss = miss;
  state.light = null;
  state.dueAt = now + MISS_MS;
  turn.cue({ sound: 'miss', announce: explain(miss) });
  turn.cue({ sound: `${miss.wanted}-reminder` });
}

export function explain({ pressed, wanted }: Miss): Message {
  return pressed
    ? wording.wrongPad({ pressed: wording[pressed], wanted: wording[wanted] })
    : wording.tooSlow({ wanted: wording[wanted] });
}

export function sayTune(sequence: Colour[]): Message {
  return wording.tune({ colours: sequence.map((colour) => wording[colour]) });
}

function beginAnswering(turn: Turn<Toy>): void {
  turn.state.stage = 'answering';
  turn.state.position = 0;
  turn.cue({ announce: wording.sentence({ label: wording.yourTurn }) });
  awaitPress(turn);
}

function awaitPress({ state, now }: Turn<Toy>): void {
  const { limitMs } = paces[state.level];
  state.askedAt = now;
  state.dueAt = limitMs === null ? null : now + limitMs;
}

export function flash(turn: Turn<Toy>, colour: Colour, ms: number): void {
  turn.state.light = { colour, offAt: turn.now + ms };
  turn.cue({ sound: colour, amount: ms });
}
