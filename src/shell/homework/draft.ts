import { HOME_LANGUAGE } from '../../core/languages.js';
import { textIn, type Message, type Text } from '../../core/message.js';
import { itemOf } from '../../core/words.js';
import { type Attributes, type Step } from '../../frame/learning.js';
import { languageOf } from '../../frame/text.js';
import type { HomeworkTask, ListEntry, WordList } from '../../storage/tables.js';
import { household } from '../household.js';
import { gamesFor } from '../lists/games.js';
import { LONGEST_NAME } from '../lists/link.js';
import { ListError } from '../lists/reading/limits.js';
import { readList } from '../lists/reading/read.js';
import { MOST } from './link.js';
import type { Offer, OfferedMode } from './offers.js';
import { wording } from './wording.js';

/** What a task is played on: a step of the course, a saved list, or words typed for it. */
export type Source = Step | WordList | 'typed';

const idOf = (source: Source | undefined): string | undefined =>
  typeof source === 'object' ? source.id : source;

/** One task, as the teacher is putting it together. */
export class DraftTask {
  offer: Offer;
  mode: OfferedMode;
  /** Undefined in a mode that brings its own questions. */
  source: Source | undefined;
  text = '';
  rounds = 1;

  constructor(
    offer: Offer,
    private savedLists: readonly WordList[],
  ) {
    this.offer = offer;
    this.mode = offer.modes[0];
    this.pick(offer);
  }

  /** The saved lists that this game and mode can play. */
  get lists(): WordList[] {
    return this.savedLists.filter(({ entries }) => this.mode.onList && this.#plays(entries));
  }

  get steps(): readonly Step[] {
    return this.mode.onStep ? this.offer.steps : [];
  }

  /** Keeps what is to be practised, if the new game or mode can play it. */
  pick(offer: Offer, mode: OfferedMode = offer.modes[0]): void {
    this.offer = offer;
    this.mode = mode;
    const sources: Source[] = [...(mode.onList ? ['typed' as const] : []), ...this.lists, ...this.steps];
    this.source = sources.find((source) => idOf(source) === idOf(this.source)) ?? sources[0];
  }

  /** Takes the task up again on a later visit, by when its lists may have changed. */
  reopen(offers: readonly Offer[], savedLists: readonly WordList[]): void {
    this.savedLists = savedLists;
    const offer = offers.find(({ course }) => course.tag === this.offer.course.tag) ?? this.offer;
    this.pick(
      offer,
      offer.modes.find(({ id }) => id === this.mode.id),
    );
  }

  /** The typed words, each once, and whatever else was in the text. Throws a `ListError` if there is too much. */
  read(): { entries: ListEntry[]; leftOut: string[] } {
    const { words, leftOut } = readList(this.text);
    const complete = this.offer.course.lists?.complete ?? ((entry: ListEntry): ListEntry => entry);
    const entries = new Map<string, ListEntry>();
    for (const { word, clue, pinyin } of words)
      if (!entries.has(itemOf(word)))
        entries.set(itemOf(word), complete({ word, clue, pinyin }, languageOf(undefined)));
    return { entries: [...entries.values()], leftOut: leftOut.map(({ text }) => text) };
  }

  /** How many of the list's words the rounds can ask, if that is not all of them. */
  shortfall(entries: readonly ListEntry[]): Message | undefined {
    const most = (this.mode.wordsARound ?? Infinity) * this.rounds;
    return most < entries.length ? wording.tooFewRounds({ most, count: entries.length }) : undefined;
  }

  /** Throws a `ListError` that says what is missing or wrong. */
  toTask(language: string): HomeworkTask {
    const { name, entries, attributes } = this.#material();
    const { id: mode, label } = this.mode;
    const fullName = [...textIn(name ? wording.taskName({ mode: label, name }) : label, language)];
    return {
      game: this.offer.course.tag,
      name:
        fullName.length > LONGEST_NAME
          ? `${fullName.slice(0, LONGEST_NAME - 1).join('')}…`
          : fullName.join(''),
      attributes: { ...this.#spelling, ...attributes, ...this.mode.attributes, mode },
      rounds: this.rounds,
      entries,
    };
  }

  /** Homework that names no language is British, whatever the child's device teaches. */
  get #spelling(): Attributes {
    const list = this.lists.find((saved) => saved === this.source);
    const spelling = list ? (list.spelling ?? HOME_LANGUAGE) : household.spelling;
    return this.offer.course.lists?.kind === 'words' && spelling !== HOME_LANGUAGE ? { spelling } : {};
  }

  #material(): Pick<HomeworkTask, 'entries' | 'attributes'> & { name: Text } {
    const { source } = this;
    if (!source) return { name: '', entries: [], attributes: {} };
    if (source !== 'typed' && 'attributes' in source) return { ...source, entries: [] };
    const { entries } = source === 'typed' ? this.read() : source;
    const problem = this.#problemWith(entries);
    if (problem) throw new ListError(problem);
    // Naming the words would give away a test of them, in this task or another.
    const name = source === 'typed' ? wording.typedWords({ count: entries.length }) : source.name;
    return { name, entries, attributes: {} };
  }

  #problemWith(entries: readonly ListEntry[]): Message | undefined {
    const count = entries.length;
    if (count === 0) return wording.noWords;
    if (count > MOST.words) return wording.tooManyWords({ most: MOST.words, count });
    return this.#plays(entries)
      ? undefined
      : wording.wrongWords({ games: gamesFor(entries).map(({ title }) => title) });
  }

  #plays(entries: readonly ListEntry[]): boolean {
    return gamesFor(entries).some(({ tag }) => tag === this.offer.course.tag);
  }
}
