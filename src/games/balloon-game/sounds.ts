import { melody, type Note, type Sounds } from '../../frame/sound/notes.js';

/** Each right answer in a row chimes one step higher up a pentatonic scale. */
const CLIMB = [7, 9, 12, 14, 16, 19, 21];
const TOP_OF_CLIMB = 24;

export const sounds: Sounds = {
  pop(rightInARow: number): Note[] {
    const step = CLIMB[rightInARow] ?? TOP_OF_CLIMB;
    return [
      { wave: 'noise', pitch: 2200, slideTo: 700, length: 0.09 },
      { wave: 'triangle', pitch: 520, slideTo: 110, length: 0.1, volume: 0.9 },
      ...melody([step, step + 7], 0.09, {
        at: 0.09,
        length: 0.32,
        volume: 0.6,
      }),
    ];
  },
  streak: (): Note[] => melody([12, 16, 19, 24, 28], 0.06, { at: 0.25, length: 0.25, volume: 0.4 }),
  tick: (): Note[] => [{ wave: 'triangle', pitch: 660, length: 0.05, volume: 0.3 }],
  deflate: (): Note[] => [
    { wave: 'noise', pitch: 3200, slideTo: 900, length: 0.65, volume: 0.3 },
    // Two voices a little apart beat against each other, like the flutter of a balloon's neck.
    {
      wave: 'triangle',
      pitch: 470,
      slideTo: 170,
      length: 0.65,
      volume: 0.45,
      held: true,
    },
    {
      wave: 'triangle',
      pitch: 492,
      slideTo: 181,
      length: 0.65,
      volume: 0.35,
      held: true,
    },
  ],
  rise: (): Note[] => [{ pitch: 330, slideTo: 590, length: 0.22, volume: 0.22 }],
  key: (): Note[] => [{ pitch: 880, length: 0.06, volume: 0.35 }],
  stray: (): Note[] => melody([2, 0], 0.07, { wave: 'triangle', volume: 0.4 }),
  reveal: (): Note[] => melody([7, 4, 12], 0.2, { at: 0.8, volume: 0.55 }),
  fanfare: (): Note[] => [
    ...melody([7, 12, 16, 19, 16, 19], 0.12, { at: 0.45, volume: 0.6 }),
    ...melody([12, 16, 24], 0.02, { at: 1.2, length: 0.8, volume: 0.45 }),
  ],
};
