import { melody, type Note, type Sounds } from '../../frame/sound/notes.js';
import { colours, type Colour } from './rules/colours.js';

/** The toy's own pitches, in hertz. */
const pitches: Record<Colour, number> = { green: 415, red: 310, yellow: 252, blue: 209 };

/**
 * A phone speaker gives next to nothing below 500 Hz, so the ear must find each pitch from its overtones.
 * The second is left weak: blue's is 418 Hz, which would pass for green.
 */
const overtones = [
  { multiple: 1, volume: 0.42 },
  { multiple: 3, volume: 0.46 },
  { multiple: 4, volume: 0.28 },
  { multiple: 5, volume: 0.16 },
];

function tone(colour: Colour, length: number, at: number = 0): Note[] {
  return overtones.map(({ multiple, volume }) => ({
    pitch: pitches[colour] * multiple,
    wave: 'triangle',
    held: true,
    volume,
    length,
    at,
  }));
}

const padSounds = colours.flatMap((colour): [string, Sounds[string]][] => [
  [colour, (ms: number): Note[] => tone(colour, ms / 1000)],
  [`${colour}-reminder`, (): Note[] => tone(colour, 0.8, 0.85)],
]);

/** The pads are nearly a chord of G sharp minor, so the jingles stay in its relative major, B. */
export const sounds: Sounds = {
  ...Object.fromEntries(padSounds),
  // High and quiet, so that it is never taken for a step of the sequence.
  cheer: (): Note[] => melody([23, 30], 0.08, { at: 0.28, volume: 0.35 }),
  medal: (): Note[] => [
    ...melody([11, 15, 18, 23, 18, 23], 0.11, { at: 0.3, volume: 0.7 }),
    ...melody([11, 18, 27], 0.02, { at: 1, length: 0.9, volume: 0.45 }),
    { wave: 'noise', pitch: 6000, at: 1, length: 0.6, volume: 0.2 },
  ],
  miss: (): Note[] => [
    { pitch: 622, slideTo: 587, length: 0.22, volume: 0.7 },
    { pitch: 494, slideTo: 370, at: 0.22, length: 0.45, volume: 0.7 },
  ],
};
