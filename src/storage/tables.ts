import type { Memory } from '../core/mastery.js';
import type { Progress } from '../core/session.js';
import type { RoundRecord, Summary } from '../core/summary.js';
import type { Entry } from '../core/words.js';

export const GUEST = 'guest';

export interface Owner {
  player: string;
  game: string;
}

/** A round in progress. */
export interface SavedRound extends Owner, Progress {
  /** The save key: the element's id and the attributes that the page fixed, so that each embed resumes only its own round. */
  slot: string;
  id: string;
  contest: string;
  options: Record<string, unknown>;
  /** The items, if a result offered this round to practise them. */
  drill?: string[];
  /** When it was last played. A round saved in format 1 has no date. */
  playedAt?: number;
  /** The round has been counted, and is kept only to show its result again on this device. */
  finished?: true;
}

/** A record whose fields are merged one by one. */
export interface Stamped {
  /** How many times each field has been edited, if it has. */
  edits?: Record<string, number>;
  options?: Record<string, unknown>;
}

export interface Settings extends Owner, Stamped {
  options: Record<string, unknown>;
  /** What a guest last typed on the scoreboard. */
  signature: string;
}

export interface Memories extends Owner {
  items: Memory[];
  /** The place in the history of the last round that they count. */
  order?: number;
}

/** What makes the games suit a child. */
export interface Traits {
  /** England's school year, with 0 for Reception. */
  year: number | null;
  /** Whether the games read aloud. Until someone chooses, it follows the year. */
  voice?: boolean;
}

/** Choices that belong to the device rather than to a player. */
export interface Preferences {
  id: 'device';
  sound: boolean;
  music: boolean;
  motion: boolean;
  /** Silent, dim and still, whatever the three above say. */
  quiet: boolean;
  /** Whose turn it is in the app. */
  player: string;
  /** The guest has no record of their own. */
  guest?: Traits;
  /** The speech voice that a grown-up has picked, and its speed, where 1 is its own. */
  voiceName?: string;
  voiceRate?: number;
  /** Of the interface, such as "es-MX", and of the words that are taught. Each is British English until it is set. */
  language?: string;
  spelling?: string;
}

export interface Player extends Stamped, Traits {
  id: string;
  name: string;
  avatar: string;
  joinedAt: number;
}

/** Kept once earned, even if what earned it is later forgotten. */
export interface EarnedSticker {
  player: string;
  id: string;
  earnedAt: number;
  /** When it was earned again, on other devices. */
  againAt?: number[];
}

/** A part for a player's car. It is kept as a sticker is, dated when it was bought. */
export interface OwnedPart extends EarnedSticker {
  /** The stars that were paid. */
  price: number;
  /** Higher for a part that was put on later. It is a count, so no clock decides a merge. */
  worn: number;
}

/** In a Chinese list, `word` is the characters and `clue` their meaning. */
export interface ListEntry extends Entry {
  pinyin: string;
}

/** One of the family's own lists. */
export interface WordList {
  id: string;
  name: string;
  entries: ListEntry[];
  /** The language of its words, unless that is British English. */
  spelling?: string;
  savedAt: number;
  /** Set as it is saved. */
  version?: string;
}

/** A list that a player has been given, to learn in one game by its test day. */
export interface Week extends Owner {
  list: string;
  /** As 2026-01-09, or "" once the list has been taken back. */
  testDay: string;
  /** Rises with each change. */
  givenAt: number;
}

/** Some rounds of one game, played in one way. */
export interface HomeworkTask {
  game: string;
  /** The list's or the topic's. */
  name: string;
  /** For the game's element. */
  attributes: Record<string, string>;
  rounds: number;
  /** The words to play, or none for a topic. */
  entries: ListEntry[];
}

/** What a teacher sets. It never changes: other tasks make another homework, with its own id. */
export interface Homework {
  id: string;
  title: string;
  /** The day that it is for, as 2026-01-09. */
  day: string;
  tasks: HomeworkTask[];
}

/** Homework as a device keeps it. */
export interface SetHomework extends Homework {
  /** Rises each time that it is given, removed or brought back. */
  changedAt: number;
  removed: boolean;
}

/** One child's homework. */
export interface GivenHomework extends SetHomework {
  player: string;
  /** For each task, the ids of the rounds that were finished for it. */
  played: string[][];
}

/** How a child has got on with one task. */
export interface TaskScore {
  game: string;
  /** Rounds finished, which is never more than `wanted`. */
  done: number;
  wanted: number;
  right: number;
  asked: number;
  /** The ids of the items that had a wrong answer, each once. */
  missed: string[];
}

/** What a child gives back to the teacher, whose device may never have seen the homework. */
export interface HandIn extends Pick<Homework, 'title' | 'day'> {
  homework: string;
  /** Tells this child from the others who did this homework. */
  child: string;
  name: string;
  tasks: TaskScore[];
  /** How many more missed items there were than the link had room for. */
  unlisted: number;
}

export interface KeptHandIn extends HandIn {
  /** When the child first handed in. */
  receivedAt: number;
  /** Rises each time that it is removed or brought back, so it is odd while removed. */
  removals: number;
}

/** A parent saying a word. */
export interface Recording {
  item: string;
  /** In base64, or "" once it has been removed. */
  sound: string;
  /** Rises with each change. */
  savedAt: number;
}

/** A round that a road trip has handed to a player. */
export interface Deal extends Owner {
  attributes: Record<string, string>;
  /** How many answers it has had so far. */
  answers: number;
  /** The time that those answers took. */
  activeMs?: number;
}

export interface JourneyTurn extends Owner {
  /** Empty for a turn that was skipped or given up. */
  roundId: string;
  ms: number;
  /** The part of that time in which the child was really playing. */
  activeMs: number;
  endedAt: number;
}

export interface Journey {
  id: 'current';
  players: string[];
  games: string[];
  startedAt: number;
  endsAt: number;
  turns: JourneyTurn[];
  dealt: Deal | null;
  breaks: number;
  lastBreakAt: number;
  /** The time between arriving and carrying on. */
  stoppedMs?: number;
  /** The goal, once it has been reached or the car has arrived: moving the arrival leaves it alone. */
  fixedGoal?: number;
  /** When it last changed. An earlier time means that the clock has been set back. */
  touchedAt?: number;
  /** Set as it is saved: which trip it is, and how many times it has changed. */
  trip?: number;
  revision?: number;
}

/** What became of something, so that a backup does not undo it. A count only ever rises. */
export interface Mark {
  /**
   * `list`: that version was edited or deleted. `trip`: it ended. `player`: deleted while the count is odd.
   * `join`: this player and the `other` are one. `migration`: records of that format have yet to be converted.
   */
  kind: 'list' | 'trip' | 'player' | 'join' | 'migration';
  id: string;
  other: string;
  count: number;
}

export interface Tables {
  marks: Mark;
  journeys: Journey;
  lists: WordList;
  weeks: Week;
  homework: GivenHomework;
  assignments: SetHomework;
  handIns: KeptHandIn;
  recordings: Recording;
  rounds: RoundRecord;
  summaries: Summary;
  memories: Memories;
  settings: Settings;
  saves: SavedRound;
  preferences: Preferences;
  players: Player;
  stickers: EarnedSticker;
  parts: OwnedPart;
}

export type Table = keyof Tables;
export type Key = string[];

/** The fields that make up each table's key. */
export const KEY_FIELDS: { [Name in Table]: (keyof Tables[Name] & string)[] } = {
  rounds: ['player', 'game', 'id'],
  summaries: ['player', 'game'],
  memories: ['player', 'game'],
  settings: ['player', 'game'],
  saves: ['player', 'game', 'slot'],
  preferences: ['id'],
  players: ['id'],
  lists: ['id'],
  weeks: ['player', 'list'],
  homework: ['player', 'id'],
  assignments: ['id'],
  handIns: ['homework', 'child'],
  recordings: ['item'],
  journeys: ['id'],
  stickers: ['player', 'id'],
  parts: ['player', 'id'],
  marks: ['kind', 'id', 'other'],
};

/** The tables whose records each belong to one player. */
export const PLAYER_TABLES = [
  'rounds',
  'summaries',
  'memories',
  'settings',
  'saves',
  'stickers',
  'parts',
  'weeks',
  'homework',
] as const;

export function keyOf<Name extends Table>(table: Name, record: Tables[Name]): Key {
  return KEY_FIELDS[table].map((field) => String(record[field]));
}
