import { sentences, type Text } from '../../core/message.js';
import type { Clip } from '../../frame/sound/clips.js';
import type { Speaking } from '../../frame/voice/speech.js';
import { GUEST, type Player } from '../../storage/tables.js';
import type { Turn } from './turns.js';
import { wording } from './wording.js';

export type Stage = 'welcome' | 'asking' | 'thinking' | 'answering' | 'ended';

export interface Mouth {
  say(line: Text, until: AbortSignal, taught?: string): Promise<Speaking>;
  play(clips: Clip[]): Promise<void>;
}

/** Time to cheer, and for a passenger to mark the answer. */
export const AFTER_ANSWER_MS = 2500;
/** Bluetooth can swallow a short recording, so it is played twice, this far apart. */
export const BETWEEN_PLAYS_MS = 700;

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => resolve(clearTimeout(timer)));
  });
}

/** The guest has no name to be called by. */
export function askingOf({ player: { id, name }, question: { ask } }: Turn): Text {
  return id === GUEST ? ask : wording.turn({ name, ask });
}

/** One quiz. With a mouth it runs by itself; with none, a passenger reads and each tap is a step. It stores nothing. */
export class Quiz {
  stage: Stage = 'welcome';
  index = 0;
  /** The places of the turns that a passenger has marked right. */
  readonly marks = new Set<number>();
  #mouth: Mouth | undefined;
  #run: AbortController | undefined;
  #wasUnheard = false;

  constructor(
    readonly turns: readonly Turn[],
    private readonly changed: () => void,
    private readonly voiceFailed: () => void,
  ) {}

  get turn(): Turn | undefined {
    return this.turns[this.index];
  }

  get players(): Player[] {
    return [...new Set(this.turns.map(({ player }) => player))];
  }

  get isAloud(): boolean {
    return this.#mouth !== undefined;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get farewell(): Text {
    const names = this.players.filter(({ id }) => id !== GUEST).map(({ name }) => name);
    return sentences(
      names.length > 0 ? wording.wellDoneTo({ names }) : wording.wellDone,
      wording.total({ count: this.turns.length }),
      this.marks.size > 0 ? wording.marked({ count: this.marks.size }) : '',
    );
  }

  /** Carries on from the question in hand, aloud or not. */
  continueWith(mouth: Mouth | undefined): void {
    this.pause();
    this.#mouth = mouth;
    if (mouth) void this.#talk(mouth);
    else if (this.stage === 'welcome' || this.stage === 'thinking') this.#enter('asking');
  }

  tap(): void {
    if (!this.#mouth) return this.#step();
    if (this.isRunning) return this.pause();
    void this.#talk(this.#mouth);
  }

  pause(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.changed();
  }

  toggleMark(): void {
    if (!this.marks.delete(this.index)) this.marks.add(this.index);
    this.changed();
  }

  #enter(stage: Stage): void {
    this.stage = stage;
    this.changed();
  }

  #step(): void {
    if (this.stage === 'ended') return;
    if (this.stage === 'asking') return this.#enter(this.isAloud ? 'thinking' : 'answering');
    if (this.stage === 'thinking') return this.#enter('answering');
    if (this.stage === 'answering') this.index++;
    this.#enter(this.turn ? 'asking' : 'ended');
  }

  async #talk(mouth: Mouth): Promise<void> {
    const { signal } = (this.#run = new AbortController());
    this.#enter(this.stage === 'thinking' ? 'asking' : this.stage);
    for (;;) {
      await this.#perform(mouth, signal);
      if (signal.aborted) return;
      if (this.stage === 'ended') return this.pause();
      this.#step();
    }
  }

  async #perform(mouth: Mouth, signal: AbortSignal): Promise<void> {
    const say = (line: Text): Promise<void> => this.#say(mouth, line, signal);
    if (!this.turn) return say(this.farewell);
    if (this.stage === 'welcome') return say(wording.welcome);
    const { question } = this.turn;
    if (this.stage === 'thinking') return wait(question.thinkMs, signal);
    if (this.stage === 'answering') return say(question.answer).then(() => wait(AFTER_ANSWER_MS, signal));
    await say(askingOf(this.turn));
    if (!question.recording || signal.aborted) return;
    await mouth.play(question.recording.clips);
    await wait(BETWEEN_PLAYS_MS, signal);
    if (!signal.aborted) await mouth.play(question.recording.clips);
  }

  /** Nothing is passed over unheard. A browser may only have wanted a tap, so a voice gets a second chance. */
  async #say(mouth: Mouth, line: Text, signal: AbortSignal): Promise<void> {
    const outcome = await mouth.say(line, signal, this.turn?.question.taught);
    if (signal.aborted) return;
    const hasFailed = outcome === 'no-voice' || (outcome === 'unheard' && this.#wasUnheard);
    this.#wasUnheard = outcome === 'unheard';
    if (outcome !== 'said') this.pause();
    if (hasFailed) this.voiceFailed();
  }
}
