import { statusOf, type Learner, type Status } from './mastery.js';
import type { Random } from './random.js';

/** The items of a round, in the order they will be asked. */
export interface Plan {
  items: string[];
  adapts: boolean;
}

const WEIGHTS: Record<Exclude<Status, 'new'>, number> = {
  missed: 12,
  due: 4,
  learning: 3,
  known: 1,
};
/** All the new items together weigh this much, so they wait while there is a backlog of misses. */
const NEW_ITEMS_WEIGHT = 60;
/** An item sits out this many questions before it can come again. */
const GAP = 2;

/** Plans `count` questions from `pool`: weak and due items, a few new, and some known. */
export function planRound(pool: readonly string[], count: number, learner: Learner, random: Random): Plan {
  const items: string[] = [];
  const statusIn = (item: string): Status => statusOf(learner.memories.get(item), learner.today);
  const needsWork = (item: string): boolean => learner.practise.includes(item) || statusIn(item) === 'missed';
  while (items.length < count) {
    const resting = items.slice(Math.max(0, items.length - Math.min(GAP, pool.length - 1)));
    const ready = pool.filter((item) => !resting.includes(item));
    const wanted = ready.filter((item) => learner.practise.includes(item));
    const fresh = ready.filter((item) => needsWork(item) || !items.includes(item));
    const candidates = [wanted, fresh].find((list) => list.length > 0) ?? ready;
    const newItems = candidates.filter((item) => statusIn(item) === 'new').length;
    items.push(
      random.pickWeighted(candidates, (item) => {
        const status = statusIn(item);
        return status === 'new' ? NEW_ITEMS_WEIGHT / newItems : WEIGHTS[status];
      }),
    );
  }
  return { items, adapts: learner.adapts };
}

/** After a miss at `index`, asks that item again a few questions later, if the round has room. */
export function askAgain({ items, adapts }: Plan, index: number): void {
  const item = items[index];
  if (!adapts || item === undefined || items.includes(item, index + 1)) return;
  const isRetry = (place: number): boolean => items.indexOf(items[place] ?? '') <= index;
  let place = index + GAP + 1;
  while (place < items.length && isRetry(place)) place++;
  if (place < items.length) items[place] = item;
}
