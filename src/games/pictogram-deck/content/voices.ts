import type { Clip } from '../../../frame/sound/clips.js';
import index from './voices.json';

/** `npm run voices` makes these, and the index of where each syllable lies in them. */
const RECORDINGS = [
  new URL('./voice-1.mp3?no-inline', import.meta.url),
  new URL('./voice-2.mp3?no-inline', import.meta.url),
  new URL('./voice-3.mp3?no-inline', import.meta.url),
  new URL('./voice-second.mp3?no-inline', import.meta.url),
];

const CLIPS = new Map(
  RECORDINGS.flatMap((url, part) =>
    Object.entries(index[part] ?? {}).map(
      ([syllable, [start = 0, length = 0]]: [string, number[]]): [string, Clip] => [
        syllable,
        { url, start, length },
      ],
    ),
  ),
);
/** Longest first, so that "xiǎo" is not read as "xi" and "ǎo". */
const SYLLABLE = new RegExp(
  [...CLIPS.keys()].sort((first, second) => second.length - first.length).join('|'),
  'g',
);

/** The clips that say some pinyin, such as "nǐhǎo"; none unless every syllable has been recorded. */
export function clipsFor(pinyin: string): Clip[] {
  const tidy = pinyin.normalize('NFC').toLowerCase();
  const isWhole = !/\p{L}/u.test(tidy.replace(SYLLABLE, ''));
  return isWhole ? (tidy.match(SYLLABLE) ?? []).flatMap((syllable) => CLIPS.get(syllable) ?? []) : [];
}
