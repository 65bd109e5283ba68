import { statusOf, type Learner } from '../../../core/mastery.js';
import type { Random } from '../../../core/random.js';
import type { Level } from '../../../core/rules.js';

export interface Entry {
  word: string;
  clue: string;
}

export type WordLists = Record<Level, readonly Entry[]>;

/** The share of rounds that bring back a missed word, while there is one. */
const COMEBACK_CHANCE = 0.25;

export function tidyWord(word: string): string {
  return word.normalize('NFC').trim().replace(/\s+/g, ' ');
}

/** The name that the learning model knows a word by. */
export function itemOf(word: string): string {
  return tidyWord(word).toLowerCase();
}

/** A word to practise, from any level; now and then a missed word; otherwise one of the least played. */
export function pickEntry(
  lists: WordLists,
  level: Level,
  learner: Learner,
  random: Random,
  justSeen: string = '',
): Entry {
  const wanted = Object.values(lists)
    .flat()
    .filter(({ word }) => learner.practise.includes(itemOf(word)));
  if (wanted.length > 0) return random.pick(withoutLatest(wanted, learner, justSeen));

  const ready = withoutLatest(lists[level], learner, justSeen);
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
  const others = entries.filter(({ word }) => itemOf(word) !== (itemOf(justSeen) || latest?.item));
  return others.length > 0 ? others : entries;
}
