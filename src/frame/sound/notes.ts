/** One synthesised note. Times are in seconds. */
export interface Note {
  /** In hertz. For noise, the centre of the band that is let through. */
  pitch: number;
  /** The pitch that it slides to. */
  slideTo?: number;
  /** When it starts, from the start of the sound. */
  at?: number;
  length: number;
  /** `bell`, the default, is round with enough harmonics for a phone speaker. */
  wave?: 'bell' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1 (the default). Waves are already matched in loudness. */
  volume?: number;
  /** Keeps its volume until the end, instead of dying away. */
  held?: boolean;
}

/** A game's sounds, by the name that its cues use. Each gets the cue's `amount`, or 0. */
export type Sounds = Record<string, (amount: number) => Note[]>;

/** Looping music. */
export interface Tune {
  barLength: number;
  /** The notes of a bar; bars count up from 0 for as long as the music plays. */
  bar(index: number): Note[];
}

/** The pitch that many semitones above middle C. */
export function pitchOf(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

/** Notes one after another, given in semitones above middle C. */
export function melody(semitones: readonly number[], step: number, voice: Partial<Note> = {}): Note[] {
  return semitones.map((semitone, index) => ({
    length: step * 1.8,
    ...voice,
    pitch: pitchOf(semitone),
    at: (voice.at ?? 0) + index * step,
  }));
}
