import type { Note } from './notes.js';

type Wave = NonNullable<Note['wave']>;

/** Gains that make the waves sound about equally loud. */
const LOUDNESS: Record<Wave, number> = {
  bell: 0.3,
  triangle: 0.34,
  square: 0.12,
  sawtooth: 0.17,
  noise: 0.6,
};
/** A phone speaker gives out below about 400 Hz; the ear finds a low pitch from its harmonics. */
const BELL_HARMONICS = [0, 1, 0.5, 0.3, 0.14, 0.07];
/** Long enough to avoid a click, short enough to feel instant. */
const ATTACK = 0.006;
const RELEASE = 0.04;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A limiter in front of the speaker, so that overlapping sounds never distort. */
export function createOutput(context: BaseAudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 16, attack: 0.002 });
  limiter.connect(context.destination);
  return limiter;
}

function noiseIn(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}

function voice(wave: Wave, into: AudioNode): { source: AudioScheduledSourceNode; pitch: AudioParam } {
  const { context } = into;
  if (wave === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: noiseIn(context), loop: true });
    const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.7 });
    source.connect(band).connect(into);
    return { source, pitch: band.frequency };
  }
  const source = new OscillatorNode(
    context,
    wave === 'bell' ? { periodicWave: new PeriodicWave(context, { imag: BELL_HARMONICS }) } : { type: wave },
  );
  source.connect(into);
  return { source, pitch: source.frequency };
}

export function playNotes(output: AudioNode, notes: readonly Note[], from: number): void {
  for (const { pitch, slideTo, at = 0, length, wave = 'bell', volume = 1, held } of notes) {
    const start = from + at;
    const end = start + Math.max(length, ATTACK + RELEASE);
    const peak = LOUDNESS[wave] * volume;
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(held ? peak : peak / 12, end - RELEASE / 2);
    envelope.gain.linearRampToValueAtTime(0, end);
    envelope.connect(output);

    const sounding = voice(wave, envelope);
    sounding.pitch.setValueAtTime(pitch, start);
    if (slideTo) sounding.pitch.exponentialRampToValueAtTime(slideTo, end);
    sounding.source.onended = (): void => envelope.disconnect();
    sounding.source.start(start);
    sounding.source.stop(end);
  }
}
