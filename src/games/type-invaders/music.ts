import { melody, type Note, type Tune } from '../../frame/sound/notes.js';

const QUAVER = 0.22;

/** Eight bars in A minor, in semitones above middle C. */
const BARS = [
  { root: -3, third: 3, lead: [9, 12, 16, 12] },
  { root: -7, third: 4, lead: [17, 16, 12, 9] },
  { root: 0, third: 4, lead: [7, 12, 16, 19] },
  { root: -5, third: 4, lead: [14, 11, 7, 11] },
  { root: -3, third: 3, lead: [9, 12, 16, 21] },
  { root: -7, third: 4, lead: [21, 17, 12, 17] },
  { root: -5, third: 4, lead: [19, 14, 11, 14] },
  { root: -8, third: 4, lead: [16, 14, 11, 8] },
] as const;

const DRUMS: Note[] = [0, 4].flatMap((beat): Note[] => [
  {
    pitch: 180,
    slideTo: 50,
    at: beat * QUAVER,
    length: 0.12,
    wave: 'triangle',
    volume: 0.4,
  },
  {
    pitch: 7000,
    at: (beat + 1) * QUAVER,
    length: 0.03,
    wave: 'noise',
    volume: 0.1,
  },
  {
    pitch: 2200,
    at: (beat + 2) * QUAVER,
    length: 0.09,
    wave: 'noise',
    volume: 0.22,
  },
  {
    pitch: 7000,
    at: (beat + 3) * QUAVER,
    length: 0.03,
    wave: 'noise',
    volume: 0.1,
  },
]);

/** A chip tune that builds as `tension` goes from 0 to 1: bass, then drums, a tune and an arpeggio. */
export function march(tension: number): Tune {
  return {
    barLength: QUAVER * 8,
    bar(index: number): Note[] {
      const { root, third, lead } = BARS[index % BARS.length] ?? BARS[0];
      const bass = [-12, 0, -12, 0, -12, 0, -5, 0].map((step) => root + step);
      const arpeggio = [0, third, 7, 12, 7, third, 0, 7].map((step) => root + step + 12);
      return [
        ...melody(bass, QUAVER, {
          wave: 'square',
          length: QUAVER * 0.8,
          volume: 0.25,
        }),
        ...(tension > 0 ? DRUMS : []),
        ...(tension > 0.1 ? melody(lead, QUAVER * 2, { wave: 'triangle', volume: 0.35 }) : []),
        ...(tension > 0.6
          ? melody(arpeggio, QUAVER, {
              wave: 'square',
              length: 0.1,
              volume: 0.12,
            })
          : []),
      ];
    },
  };
}
