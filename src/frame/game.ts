import type { CSSResult, CSSResultGroup, TemplateResult } from 'lit';
import type { Text } from '../core/message.js';
import type { Cue, Result, Rules } from '../core/rules.js';
import type { Store } from '../storage/store.js';
import type { Font } from './fonts.js';
import type { GameOptions, OptionsOf } from './options.js';
import type { Clip } from './sound/clips.js';
import type { Sounds, Tune } from './sound/notes.js';

/** What a game is called. */
export interface Identity {
  tag: string;
  title: Text;
  /** What it teaches, in a word or two. */
  subject: Text;
  /** How a score is said, by the `scoreUnit` of each of the game's modes. */
  units: Record<string, (values: { count: number }) => Text>;
}

/** What the home screen knows of a game. Kept light: it loads before the game does. */
export interface Poster extends Identity {
  /** The game's accent colour; white text on it must be readable. */
  colour: string;
  /** A miniature of the scene: `poster.svg`, with a 200 × 150 view box. */
  picture: URL;
  /** While a child has a list to learn for a test, the tile opens that. */
  hasWeeks?: boolean;
  /** Registers the game's element. */
  load(): Promise<unknown>;
}

/** A real key press that is neither a repeat, a lone modifier nor a shortcut. */
export interface KeyPress {
  /** "Dead" is the key for an acute accent. Unless that makes a move, the accent goes on the next letter. */
  key: string;
  /** The digit on the key, which on AZERTY is not what the key types without Shift. */
  digit?: string;
  /** It is a comma, and that is the reader's decimal mark. */
  isPoint?: boolean;
  capsLock: boolean;
}

export type Input = 'touch' | 'keys';

/** How a round is being started. */
export interface Occasion {
  input: Input;
  /** The reader's. */
  language: string;
  /** The items that the round is to be about, if any. */
  targets: readonly string[];
  /** A result offered this round, so it must ask every item to practise, however many there are. */
  isDrill: boolean;
  /** Whether the page set this option itself. */
  isGiven(option: string): boolean;
  /** Who is playing, and where their records are. */
  player: string;
  store: Pick<Store, 'read'>;
}

/** What a view draws from. Views animate; they never decide an outcome. */
export interface Board<Options, State, Move> {
  state: State;
  /** The options that this round began with. */
  options: Options;
  /** The round's clock at the latest move or wake. */
  now: number;
  /** The reader's. */
  language: string;
  /** What the player used last. */
  input: Input;
  /** Rounds of this game that the player has won and lost so far. */
  totals: { won: number; lost: number };
  play(this: void, move: Move): void;
  /** Makes a sound that changes nothing, such as saying a word again on the result panel. */
  perform(this: void, cue: Cue): void;
  /** For a result to offer a round with one option changed; undefined if the page has fixed it. */
  playWith(this: void, name: string, value: unknown): (() => void) | undefined;
  /** The keepsake of the player's best round under these options. */
  bestKeepsake: string | undefined;
  paused: boolean;
  /** While it is set, sound cannot be turned on. */
  quiet: boolean;
  soundOn: boolean;
  /** Whether the mode's narration is reaching the player: sound and voice are on, and the device can speak. */
  isHeard: boolean;
  toggleSound(this: void): void;
  /** Starts a round on just these items, in the given mode. */
  drill(this: void, items: readonly string[], mode: string): void;
}

export interface Finish extends Result {
  score: number;
  personalBest: boolean;
}

export interface Ending {
  title: Text;
  /** One kind sentence. */
  message: Text;
  /** The right answer, a report: whatever the game adds to the result panel. The less, the more room for the picture. */
  detail?: TemplateResult;
  /** Shown large on the scene beside the panel, in place of the game's hero. */
  picture?: TemplateResult;
}

export interface HowToStep {
  picture: TemplateResult;
  text: Text;
}

/** A word as a teacher reads it: alone, in its sentence, and alone again. */
export interface Dictation {
  word: string;
  /** "" if it has none. */
  sentence: string;
}

/** Points across and down a box, each from 0 to 1. */
export type Path = readonly (readonly [number, number])[];

/** What the hand does to show a move. */
export interface Gesture {
  /** A choice's place among the choices, or a selector for anything on the board. */
  target?: number | string;
  /** The choice with this text. If the board has nothing to point at, this key is drawn. */
  key?: string;
  /** A drag over the target, instead of a tap. */
  path?: Path;
}

/** One way to play a game: its rules, and how they look and sound. */
export interface Mode<Options, Setup = unknown, State = unknown, Move = unknown> {
  /** What it needs beyond the game's own styles. */
  styles?: readonly CSSResult[];
  /** Likewise, its own sounds. */
  sounds?: Sounds;
  howTo: readonly [HowToStep, HowToStep, HowToStep];
  /** An id that is stored and sent in events: "points", "moves". */
  scoreUnit: string;
  /** What the toolbar calls the score, if not "Score". */
  scoreLabel?: Text;
  lowerIsBetter?: boolean;
  /** Keeps the score out of sight until the result, and the result until it is dismissed, even over a reload. */
  marksAtEnd?: boolean;
  /** Shows the scoreboard under the ending's detail, where a guest may sign it. */
  scoreboard?: boolean;
  /** Several people play, so the round sets no best and adds to nobody's totals. */
  isShared?(options: Options): boolean;
  /** The keyboard that the round was typed on, once a key has been; scores made by touch are kept apart. */
  typedOn?(state: State): Input | undefined;
  /** Whether the round uses this letter of another script. If not, the player is asked to switch keyboards. */
  hasLetter?(letter: string, state: State): boolean;
  rules: Rules<Setup, State, Move>;
  /** Turns options into what the rules start from, loading content if need be. */
  prepare(options: Options, occasion: Occasion): Setup | Promise<Setup>;
  view(board: Board<Options, State, Move>): TemplateResult;
  /** The position in words, for a screen reader, as a round starts or resumes. */
  describe(state: State): Text;
  /**
   * What the voice says of the position, each time that this changes; "" for nothing. `inFull` is for a child
   * who has just arrived or asks to hear it again. A lone letter goes in capitals at the end of its clause,
   * where every voice says its name.
   */
  narrate(state: State, inFull: boolean): Text;
  /**
   * For a mode that reads words out to be written: the word that `narrate` is asking for, if any. The voice
   * is then on with the sound, unless someone has turned it off.
   */
  dictation?(this: void, state: State): Dictation | undefined;
  /** What a hand shows a newcomer; undefined before the first move is due, and once it has been made. */
  firstMove?(this: void, state: State): Gesture | undefined;
  /** Arrow keys that make no move walk the focus over the choices. */
  moveForKey?(press: KeyPress, state: State): Move | undefined;
  ending(board: Board<Options, State, Move>, finish: Finish): Ending;
  /** What the round may soon play as a cue's `recording`, so that it is loaded in time. */
  recordings?(state: State): string[];
  /** The latest tune takes over at the next bar, so the music can follow the round. */
  music?(state: State): Tune;
}

/** A form of a mode that has code of its own to load. */
export interface Variant<Options> {
  name: string;
  load(): Promise<Mode<Options>>;
}

/** How set-up offers a mode. One that has a `load` costs nothing until it is chosen. */
export type ModeOffer<Options> = {
  label: Text;
  /** A child in an earlier school year finds it only in Options. */
  fromYear?: number;
  /** A small `<svg>`, needed once a game has several modes. */
  picture?: TemplateResult;
  /** What is played in its place under these options, on these items to practise, or when it is guided. */
  variantFor?(options: Options, targets: readonly string[], isGuided: boolean): Variant<Options> | undefined;
} & (Mode<Options> | { load(): Promise<Mode<Options>> });

/** All that a game supplies to the frame. */
export interface Game<Options extends GameOptions> {
  identity: Identity;
  options: OptionsOf<Options>;
  /** Where a child in this school year starts (0 is Reception), until they choose otherwise. */
  optionsForYear(year: number): Partial<Options>;
  /** Likewise, for a reader of this language. */
  optionsForLanguage?(language: string): Partial<Options>;
  /** What set-up calls an item to practise, if its id is no name. */
  nameOf?(this: void, item: string): Text;
  /** A typing game pauses when it loses the keyboard, and keeps scores made by touch apart. */
  isTyped?: boolean;
  /** The first is the default. */
  modes: Record<Options['mode'], ModeOffer<Options>>;
  /** The backdrop of every phase. It fills the element. */
  scene(options: Options): TemplateResult;
  /** The large picture on set-up and the result. */
  hero(options: Options): TemplateResult;
  sounds: Sounds;
  /** The recordings that a cue's `recording` stands for; none if there are none. */
  clipsFor?(name: string): Clip[];
  /** Says it in a voice of the device's instead, until `signal` stops it; false to leave it to the recordings. */
  speak?(name: string, signal: AbortSignal): Promise<boolean>;
  /** Fonts beyond the frame's own text font. */
  fonts: readonly Font[];
  styles: CSSResultGroup;
}
