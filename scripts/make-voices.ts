// Remakes the committed recordings. It needs Debian's gcin-voice and ffmpeg; building the site does not.
import { existsSync, writeFileSync } from 'node:fs';
import { decode, encode, levelledAndFaded, loudnessOf, peakOf, RATE, trimmed } from './voices/audio.js';
import { followsTone } from './voices/pitch.js';
import zhuyin from './voices/zhuyin.json';

const SOURCE = '/usr/share/gcin-voice/ogg';
const TARGET = 'src/games/pictogram-deck/content';
/** In order of preference. `high` is the median pitch of the speaker's first tones, in semitones above 100 Hz. */
const SPEAKERS = [
  { file: '5.ogg', high: 23.7, recordings: ['voice-1', 'voice-2', 'voice-3'] },
  { file: '3.ogg', high: 6.5, recordings: ['voice-second'] },
];
/** Seconds of silence each side of a clip, since decoders disagree about an MP3's start by up to this much. */
const MARGIN = 0.05;
const USABLE = { quietest: 0.02, peak: 0.98 };

type Speaker = (typeof SPEAKERS)[number];
interface Take {
  pinyin: string;
  speaker: Speaker;
  samples: Float32Array;
}

function isGood({ samples, pinyin, speaker }: Take): boolean {
  const usable = loudnessOf(samples) > USABLE.quietest && peakOf(samples) < USABLE.peak;
  return usable && followsTone(samples, pinyin, speaker.high);
}

function bestTake([pinyin, folder]: [string, string]): Take {
  for (const speaker of SPEAKERS) {
    const file = `${SOURCE}/${folder}/${speaker.file}`;
    const take = existsSync(file) && { pinyin, speaker, samples: trimmed(decode(file)) };
    if (take && isGood(take)) return { ...take, samples: levelledAndFaded(take.samples) };
  }
  throw new Error(`Neither voice has a good recording of ${pinyin}.`);
}

/** Writes one MP3, measures each clip again as decoded from it, and says where each lies in seconds. */
function writeRecording(name: string, takes: Take[]): Record<string, [start: number, length: number]> {
  let end = 0;
  const slots = takes.map((take) => ({
    take,
    start: end,
    end: (end += take.samples.length + 2 * MARGIN * RATE),
  }));
  const joined = new Float32Array(end);
  for (const { take, start } of slots) joined.set(take.samples, start + MARGIN * RATE);
  encode(joined, `${TARGET}/${name}.mp3`);

  const decoded = decode(`${TARGET}/${name}.mp3`);
  const spoilt = slots.filter(
    (slot) => !isGood({ ...slot.take, samples: decoded.subarray(slot.start, slot.end) }),
  );
  if (spoilt.length > 0)
    throw new Error(`Encoding spoilt ${spoilt.map(({ take }) => take.pinyin).join(', ')}.`);
  console.log(`${name}.mp3: ${takes.length} clips, peak ${peakOf(decoded).toFixed(2)}`);
  const seconds = (samples: number): number => Number((samples / RATE).toFixed(3));
  return Object.fromEntries(
    slots.map((slot) => [slot.take.pinyin, [seconds(slot.start), seconds(slot.end - slot.start)]]),
  );
}

const takes = Object.entries(zhuyin).map(bestTake);
const index = SPEAKERS.flatMap((speaker) => {
  const own = takes.filter((take) => take.speaker === speaker);
  const share = Math.ceil(own.length / speaker.recordings.length);
  return speaker.recordings.map((name, part) =>
    writeRecording(name, own.slice(part * share, (part + 1) * share)),
  );
});
writeFileSync(`${TARGET}/voices.json`, `${JSON.stringify(index)}\n`);
