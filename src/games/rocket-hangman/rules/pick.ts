import { statusOf, type Learner } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import type { Level } from '../../../core/rules.js';
import { tidyWord, type Entry } from '../../../core/words.js';

export type WordLists = Record<Level, readonly Entry[]>;

export interface Words {
  /** What a round picks from. */
  list: readonly Entry[];
  /** Where a word to practise is looked up; the first to match is used. */
  dictionary: readonly Entry[];
}

/** The share of rounds that bring back a missed word, while there is one. */
const COMEBACK_CHANCE = 0.25;

/** The name that the learning model knows a word by. */
export function itemOf(word: string): string {
  return tidyWord(word).toLowerCase();
}

/** A word to practise; now and then a missed word; otherwise one of the least played. */
export function pickEntry(
  { list, dictionary }: Words,
  learner: Learner,
  random: Random,
  justSeen: string = '',
): Entry {
  if (learner.practise.length > 0) {
    const wanted = learner.practise.map((word) => ({ word, clue: '' }));
    const entry = random.pick(withoutLatest(wanted, learner, justSeen));
    const item = itemOf(entry.word);
    return dictionary.find(({ word }) => itemOf(word) === item) ?? entry;
  }

  const ready = withoutLatest(list, learner, justSeen);
  const memories = ready.map(({ word }) => learner.memories.get(itemOf(word)));
  const missed = ready.filter((_, index) => statusOf(memories[index], learner.today) === 'missed');
  if (missed.length > 0 && random.fraction() < COMEBACK_CHANCE) return random.pick(missed);

  const rounds = memories.map((memory) => memory?.rounds ?? 0);
  const fewest = Math.min(...rounds);
  return random.pick(ready.filter((_, index) => rounds[index] === fewest));
}

/** Leaves out the word that was on screen or played last, unless there is no other. */
function withoutLatest(entries: readonly Entry[], { memories }: Learner, justSeen: string): readonly Entry[] {
  const latest = [...memories.values()].sort((first, second) => first.lastMet - second.lastMet).at(-1);
  const unwanted = itemOf(justSeen) || latest?.item;
  const others = entries.filter(({ word }) => itemOf(word) !== unwanted);
  return others.length > 0 ? others : entries;
}
