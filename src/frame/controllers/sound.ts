import type { ReactiveController } from 'lit';
import type { Clip } from '../sound/clips.js';
import type { Note, Tune } from '../sound/notes.js';
import type { OtherVoice, Speaker } from '../sound/speaker.js';
import type { Announcer } from './announcer.js';
import { whileConnected, type Host } from './connection.js';

export interface SoundWish {
  on: boolean;
  paused: boolean;
  tune: Tune | undefined;
  /** Recordings to have ready. */
  clips: Clip[];
}

/** A context takes a moment to start. Notes older than this would all burst out at once when it does. */
const START_UP_MS = 300;
const BUTTON_SOUND: Note[] = [{ pitch: 620, slideTo: 880, length: 0.08, volume: 0.5 }];

/** Owns the audio context: none while muted or hidden, suspended while paused, closed with the element. */
export class SoundController implements ReactiveController {
  /** Resolves once sound, if it is on, is ready to be made. */
  loading: Promise<void> | undefined;
  #Speaker?: typeof Speaker;
  #context?: AudioContext;
  #speaker?: Speaker;
  #wokenAt = 0;
  #clipsEnded: Promise<void> | undefined;

  constructor(
    private readonly host: Host,
    private readonly wish: () => SoundWish,
  ) {
    host.addController(this);
    // Only a gesture starts audio, and after a phone call it has to be started again.
    for (const gesture of ['pointerup', 'keydown']) host.addEventListener(gesture, () => this.#wake());
    // After a phone is locked, iOS can leave a context silent for good while it says that it runs.
    whileConnected(host, (signal) =>
      document.addEventListener('visibilitychange', () => this.hostDisconnected(), { signal }),
    );
    host.addEventListener('click', (event) => {
      const onButton = event
        .composedPath()
        .some((target) => target instanceof Element && target.part.contains('button'));
      if (onButton) this.play(BUTTON_SOUND);
    });
  }

  hostUpdated(): void {
    const { on, paused, tune, clips } = this.wish();
    if (paused) this.#speaker?.hush();
    if (on) this.loading ??= this.#load();
    if (!on) this.hostDisconnected();
    else if (paused) this.#context?.suspend().catch(() => undefined);
    else if (tune) this.#wake();
    this.#speaker?.jukebox.follow(tune);
    for (const clip of clips) void this.#speaker?.clips.load(clip);
  }

  hostDisconnected(): void {
    this.#speaker?.hush();
    this.#speaker?.jukebox.follow(undefined);
    this.#context?.close().catch(() => undefined);
    this.#context = this.#speaker = undefined;
  }

  play(notes: Note[]): void {
    this.audible()?.play(notes);
  }

  playClips(clips: Clip[], speak?: OtherVoice): void {
    const say = (): Promise<void> | undefined => this.audible()?.say(clips, speak);
    // The tap that turns sound on may itself ask for a recording.
    this.#clipsEnded = this.#Speaker || !this.wish().on ? say() : (this.loading ??= this.#load()).then(say);
  }

  async clipsEnded(): Promise<void> {
    await this.#clipsEnded;
  }

  showSilentHint(announcer: Announcer): void {
    import('../sound/speaker.js')
      .then((part) => part.showSilentHint(this.host, announcer))
      .catch(() => undefined);
  }

  /** If it does not load, the game plays in silence. */
  async #load(): Promise<void> {
    this.#Speaker = (await import('../sound/speaker.js').catch(() => undefined))?.Speaker;
    if (this.#context) this.#wake();
    this.host.requestUpdate();
  }

  /** Undefined while nothing would be heard. */
  audible(): Speaker | undefined {
    if (navigator.userActivation?.isActive !== false) this.#wake();
    const running = this.#context?.state === 'running' || performance.now() - this.#wokenAt < START_UP_MS;
    return running && !this.wish().paused ? this.#speaker : undefined;
  }

  #wake(): void {
    const { on, paused } = this.wish();
    if (!on || paused || !this.host.isConnected) return;
    try {
      this.#context ??= new AudioContext();
      if (this.#Speaker && !this.#speaker) {
        this.#speaker = new this.#Speaker(this.#context);
        // It has yet to be given the tune and the clips.
        this.host.requestUpdate();
      }
      if (this.#context.state === 'running') return;
      this.#wokenAt = performance.now();
      // After an interruption this may fail or never settle, so nothing waits for it.
      this.#context.resume().catch(() => undefined);
    } catch {
      // A device with no audio plays in silence; the next gesture tries again.
    }
  }
}
