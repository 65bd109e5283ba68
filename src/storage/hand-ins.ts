import { isSame } from './same.js';
import type { Change, Reader, Writer } from './store.js';
import { keyOf, type HandIn, type KeptHandIn } from './tables.js';

export interface Totals {
  done: number;
  wanted: number;
  right: number;
  asked: number;
}

export function totalsOf({ tasks }: HandIn): Totals {
  const sum = (field: keyof Totals): number => tasks.reduce((total, task) => total + task[field], 0);
  return { done: sum('done'), wanted: sum('wanted'), right: sum('right'), asked: sum('asked') };
}

/** Of one child's two hand-ins, the better has more rounds or, failing that, the larger share right. */
export function meritOf(handIn: HandIn): [rounds: number, share: number] {
  const { done, right, asked } = totalsOf(handIn);
  return [done, asked && right / asked];
}

export function isRemoved({ removals }: KeptHandIn): boolean {
  return removals % 2 === 1;
}

/** What it means to receive a hand-in, given what was kept for that child before. */
export function receiving(
  handIn: HandIn,
  before: KeptHandIn | undefined,
  now: number,
): { news: 'added' | 'updated' | 'already'; kept: KeptHandIn } {
  if (!before || isRemoved(before))
    return {
      news: 'added',
      kept: { ...handIn, receivedAt: now, removals: before ? before.removals + 1 : 0 },
    };
  const [[rounds, share], [roundsBefore, shareBefore]] = [meritOf(handIn), meritOf(before)];
  const isWorse = (rounds - roundsBefore || share - shareBefore) < 0;
  const kept = isWorse ? before : { ...handIn, receivedAt: before.receivedAt, removals: before.removals };
  return { news: isSame(kept, before) ? 'already' : 'updated', kept };
}

function topicOf(verb: string, handIns: readonly HandIn[]): string {
  // A second hand-in of one child's must not take the place of a better one that is still waiting.
  return `${verb} ${JSON.stringify(handIns)}`;
}

/** Also undoes a removal, if it is given the records as they were kept. */
export function keepHandIns(handIns: readonly (HandIn & { receivedAt: number })[]): Change {
  return {
    topic: topicOf('keep', handIns),
    async apply(records: Writer): Promise<void> {
      for (const handIn of handIns) {
        const before = await records.get('handIns', [handIn.homework, handIn.child]);
        await records.put('handIns', receiving(handIn, before, handIn.receivedAt).kept);
      }
    },
  };
}

/** The name and scores go. The ids stay, so that an older backup does not bring them back. */
export function removeHandIns(handIns: readonly KeptHandIn[]): Change {
  return {
    topic: topicOf('remove', handIns),
    async apply(records: Writer): Promise<void> {
      for (const handIn of handIns) {
        const { removals } = (await records.get('handIns', keyOf('handIns', handIn))) ?? handIn;
        const blank = { name: '', title: '', day: '', tasks: [], unlisted: 0, receivedAt: 0 };
        await records.put('handIns', { ...handIn, ...blank, removals: removals | 1 });
      }
    },
  };
}

/** In the order that they first came. */
export async function readHandIns(records: Reader): Promise<KeptHandIn[]> {
  return (await records.list('handIns', []))
    .filter((handIn) => !isRemoved(handIn))
    .sort((first, second) => first.receivedAt - second.receivedAt);
}
