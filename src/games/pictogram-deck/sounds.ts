import { melody, pitchOf, type Note, type Sounds } from '../../frame/sound/notes.js';

const PENTATONIC = [0, 2, 4, 7, 9];

/** Steps up the five-note scale of Chinese folk music, in semitones above middle C. */
function scale(...steps: number[]): number[] {
  return steps.map((step) => 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0));
}

function swish(pitch: number, slideTo: number, volume: number): Note {
  return { wave: 'noise', pitch, slideTo, length: 0.11, volume };
}

function woodblock(pitch: number, at: number): Note {
  return { wave: 'triangle', pitch, slideTo: pitch * 0.85, at, length: 0.09, volume: 0.55 };
}

/** A gong's partials are not whole multiples of its pitch, and they sag as it rings. */
function gong(at: number): Note[] {
  return [1, 1.48, 2.09, 2.76].map((ratio) => {
    const pitch = pitchOf(-5) * ratio;
    return { pitch, slideTo: pitch * 0.97, at, length: 1.9, volume: 0.45 / ratio };
  });
}

export const sounds: Sounds = {
  flip: (): Note[] => [swish(1400, 3600, 0.45), woodblock(780, 0.03)],
  turnBack: (): Note[] => [swish(2600, 1100, 0.35)],
  mismatch: (): Note[] => [woodblock(440, 0.32), woodblock(350, 0.46)],
  // Each pair rings one step higher than the last, once its character has been said.
  match: (found: number): Note[] =>
    melody(scale(found + 1, found + 3, found + 6), 0.085, { at: 0.45, length: 0.55, volume: 0.5 }),
  fortune: (): Note[] => [
    ...gong(0.75),
    ...melody(scale(5, 6, 7, 8, 9, 10, 11, 12), 0.055, { at: 0.85, length: 0.35, volume: 0.4 }),
    ...melody(scale(10, 9, 8, 9, 10), 0.17, { at: 1.45, length: 0.6, volume: 0.6 }),
  ],
};
