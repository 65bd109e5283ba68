import type { CSSResult } from 'lit';
import type { Learner } from '../core/mastery.js';
import type { Text } from '../core/message.js';
import type { Random } from '../core/random.js';
import type { RoundRecord, Summary } from '../core/summary.js';
import { type ListEntry, type Settings, type WordList } from '../storage/tables.js';
import type { Statuses } from './charts/marks.js';
import type { Point } from './charts/trend.js';
import type { Font } from './fonts.js';
import type { Clip } from './sound/clips.js';

/** The attributes of a game's element. */
export type Attributes = Record<string, string>;
/** The options that a player has chosen in the game, with the device's `language` and `spelling`. They come from storage, so none can be trusted. */
export type Chosen = Settings['options'];

/** Something to ask a child who has sent a postcard. */
export interface Question {
  ask: Text;
  answer: Text;
}

/** A child to be asked aloud. */
export interface Pupil {
  year: number | null;
  chosen: Chosen;
  learner: Learner;
  /** The family's lists of the kind that the game plays: the one to be tested, then the newest. */
  lists: readonly Pick<WordList, 'entries' | 'spelling'>[];
}

/** A question that needs no eyes and no hands. */
export interface SpokenQuestion {
  ask: Text;
  /** Played after the question, with what a passenger would read out in its place. */
  recording?: { clips: Clip[]; written: string };
  /** The language of the words in it that are being taught. */
  taught?: string;
  thinkMs: number;
  answer: Text;
}

/** The things that a game teaches, one by one. */
export interface Items {
  /** "Sums and skills". */
  title: Text;
  /** How many there are of each sort: "3 sums", "1 skill". */
  amountsOf(this: void, items: readonly string[]): Text[];
  /** The item that a stored id stands for, if several may stand for one. */
  itemIn?(this: void, id: string): string;
  /** What an item is called, if its id is no name. */
  nameOf?(this: void, item: string): Text;
  /** What sort of item it is, if that says more than the game's subject. */
  kindOf?(this: void, item: string): Text;
  /** The CSS font family to show one in, if not the page's. */
  font?: string;
  /**
   * The options under which the game asks for an item; null if it never would. `findList` gives the id
   * of a family's list that has it.
   */
  optionsFor(item: string, chosen: Chosen, findList: () => string | undefined): Attributes | null;
  questionOn(item: string, chosen: Chosen): Question | null;
  /** Its questions are dull, so a postcard tries other games' first. */
  isLastResort?: boolean;
}

/** What a progress card draws from. */
export interface Progress {
  /** By stored id. */
  statuses: Statuses;
  chosen: Chosen;
  /** What the card's `trends` gave; empty until the history has been read. */
  trends: readonly Point[][];
  /** The address of a round on one item. */
  linkFor(this: void, item: string): string;
  /** The tab that was last picked, for a chart that has tabs. */
  tab: string | undefined;
  pickTab(this: void, tab: string): void;
}

/** A game's card on the progress page, shown once the game has been played. */
export interface Card {
  /** Fetches what the chart and the names of items need, for a device that teaches this spelling. */
  load?(spelling: string): Promise<void>;
  chart(progress: Progress): unknown;
  /** Figures over time, from all of a player's rounds. */
  trends?(rounds: readonly RoundRecord[]): Point[][];
  /** It has the page's whole width. */
  isWide?: boolean;
  styles?: CSSResult;
  fonts?: readonly Font[];
}

/** What one player has done in one game. */
export interface Standing {
  summary: Summary | undefined;
  known: readonly string[];
}

/** What earns a sticker. */
export interface Milestone<From = Standing> {
  /** Stored with the player, so it must never change. */
  id: string;
  /** Its name in Fluent Emoji. */
  picture: string;
  name: Text;
  how: Text;
  goal: number;
  /** How far a player has come, as a count. */
  measure(this: void, from: From): number;
}

/** One stop on a course: a way to play, and what it teaches. */
export interface Step {
  /** Stored with the player, so it must never change. */
  id: string;
  name: Text;
  /** The school year that teaches it, with 0 for Reception. */
  year: number;
  attributes: Attributes;
  items: readonly string[];
  /** A child who gets its items right this quickly, and misses none, may skip ahead. Without it nobody does. */
  quickMs?: number;
  /** For a mode that has its own rule for moving on. */
  isDone?(this: void, learner: Learner): boolean;
}

/** A subject's course, and its rounds that are not steps. */
export interface Syllabus {
  /** In the order that they are taught, so their years never fall. */
  steps: readonly Step[];
  /** A round on the first of these items, and as many of the rest as fit. Left out if every step revises by itself. */
  review?(this: void, items: readonly string[]): Attributes;
  /** A round on a family's list that has a test coming. */
  onList?: Attributes;
}

/** A mode that a teacher can set as homework. With neither `onStep` nor `onList`, it brings its own questions. */
export interface HomeworkMode {
  /** It can be played on a step of the course. */
  onStep?: boolean;
  onList?: boolean;
  /** The most of a list that one round asks. */
  wordsARound?: number;
  /** What must not be left to a child's own settings. */
  attributes?: Attributes;
  /** What a teacher must know before setting it. */
  note?: Text;
}

/** All that the shell knows of what a game teaches. Each game's `learning.ts` exports one. */
export interface Learning {
  /** Left out by a game that has nothing to remember. */
  items?: Items;
  /** Left out by a game that is no school subject. */
  course?(this: void, chosen: Chosen): Syllabus | Promise<Syllabus>;
  card: Card;
  milestones: readonly Milestone[];
  /** A road trip's turn of free play. The level is left to the player's own settings. */
  shortRound: Attributes;
  /** By mode, the usual one first. Left out by a game that is no school subject. */
  homework?: Record<string, HomeworkMode>;
  /** Up to `count` questions for the car quiz; none if the child is not ready for any. */
  askAloud?(this: void, pupil: Pupil, count: number, random: Random): Promise<SpokenQuestion[]>;
  /** Left out by a game that plays none of a family's lists. */
  lists?: {
    kind: 'words' | 'chinese';
    /** An entry with whatever it lacks, if the game's own content has the word. */
    complete?(this: void, entry: ListEntry, language: string): ListEntry;
  };
}
