import type { Tune } from './notes.js';
import { playNotes } from './synth.js';

/** Music sits under the sound effects. */
const MUSIC_VOLUME = 0.45;
/** Each bar is handed to the audio thread this many seconds early, so a busy page cannot make it stutter. */
const LEAD = 0.25;

/** Loops a tune, one bar at a time. */
export class Jukebox {
  #tune: Tune | undefined;
  #playing?: { volume: GainNode; timer?: ReturnType<typeof setTimeout> };

  constructor(private readonly output: AudioNode) {}

  /** Plays `tune` from the next bar on; undefined stops the music. */
  follow(tune: Tune | undefined): void {
    const { context } = this.output;
    this.#tune = tune;
    if (tune && !this.#playing) {
      this.#playing = { volume: new GainNode(context, { gain: MUSIC_VOLUME }) };
      this.#playing.volume.connect(this.output);
      this.#playBar(0, context.currentTime);
    } else if (!tune && this.#playing) {
      clearTimeout(this.#playing.timer);
      this.#playing.volume.gain.setTargetAtTime(0, context.currentTime, 0.02);
      this.#playing = undefined;
    }
  }

  #playBar(index: number, due: number): void {
    const tune = this.#tune;
    if (!tune || !this.#playing) return;
    const now = this.output.context.currentTime;
    // The audio clock stands still while the context is interrupted: wait, rather than pile up bars.
    const early = due - now > LEAD * 2;
    const start = Math.max(due, now);
    if (!early) playNotes(this.#playing.volume, tune.bar(index), start);
    const next = early ? due : start + tune.barLength;
    this.#playing.timer = setTimeout(
      () => this.#playBar(early ? index : index + 1, next),
      (next - now - LEAD) * 1000,
    );
  }
}
