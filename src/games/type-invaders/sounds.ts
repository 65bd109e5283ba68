import { melody, pitchOf, type Note, type Sounds } from '../../frame/sound/notes.js';

/** Each hit in a row chimes one step higher, on a scale that suits the music. */
const STREAK_SCALE = [9, 12, 14, 16, 19, 21, 24, 26, 28];

export const sounds: Sounds = {
  count: (): Note[] => melody([9], 0.1, { wave: 'square', volume: 0.6 }),
  go: (): Note[] => melody([21], 0.22, { wave: 'square', volume: 0.6 }),
  shift: (): Note[] => melody([16], 0.03, { wave: 'triangle', volume: 0.5 }),
  warning: (): Note[] => melody([11, 7, 11, 7], 0.07, { wave: 'triangle', volume: 0.7 }),
  laser: (streak: number): Note[] => [
    { pitch: 1800, slideTo: 260, length: 0.13, wave: 'sawtooth', volume: 0.55 },
    {
      pitch: 1600,
      slideTo: 250,
      at: 0.05,
      length: 0.24,
      wave: 'noise',
      volume: 0.6,
    },
    {
      pitch: pitchOf(STREAK_SCALE[streak - 1] ?? 33),
      at: 0.06,
      length: 0.22,
      volume: 0.5,
    },
  ],
  bolt: (multiplier: number): Note[] => [
    { pitch: 1100 + 160 * multiplier, slideTo: 380, length: 0.08, wave: 'square', volume: 0.4 },
  ],
  miss: (): Note[] => [{ pitch: 200, slideTo: 150, length: 0.09, wave: 'triangle', volume: 0.6 }],
  combo: (multiplier: number): Note[] =>
    melody(STREAK_SCALE.slice(multiplier, multiplier + 4), 0.06, { at: 0.08, volume: 0.5 }),
  alarm: (): Note[] =>
    [0, 0.45, 0.9].map((at) => ({
      pitch: 260,
      slideTo: 520,
      at,
      length: 0.4,
      wave: 'sawtooth',
      volume: 0.45,
    })),
  mothershipDown: (): Note[] =>
    [0, 0.15, 0.32].map((at) => ({ pitch: 1400, slideTo: 90, at, length: 0.5, wave: 'noise', volume: 0.6 })),
  escape: (): Note[] => [{ pitch: 300, slideTo: 900, length: 0.25, wave: 'triangle', volume: 0.55 }],
  shipLost: (): Note[] => [
    { pitch: 700, slideTo: 120, length: 0.4, wave: 'noise', volume: 0.8 },
    { pitch: 220, slideTo: 80, length: 0.3, wave: 'square', volume: 0.5 },
  ],
  victory: (): Note[] => [
    ...melody([9, 13, 16, 21, 16, 21, 25, 28], 0.11, {
      wave: 'square',
      at: 0.2,
      volume: 0.55,
    }),
    ...melody([9, 16, 21, 25], 0, {
      wave: 'triangle',
      at: 1.1,
      length: 0.7,
      volume: 0.35,
    }),
  ],
  waveOver: (): Note[] => melody([12, 16, 19, 24], 0.14, { wave: 'square', at: 0.25, volume: 0.55 }),
  powerDown: (): Note[] =>
    melody([16, 12, 9, 7, 12], 0.18, {
      wave: 'triangle',
      at: 0.35,
      volume: 0.7,
    }),
};
