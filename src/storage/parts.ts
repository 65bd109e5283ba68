import type { Change, Reader, Writer } from './store.js';
import type { OwnedPart } from './tables.js';

export interface Belongings {
  owned: OwnedPart[];
  /** The stars that are left to spend. The total earned is in the summaries, which buying never touches. */
  purse: number;
}

export async function readBelongings(records: Reader, player: string): Promise<Belongings> {
  const [summaries, owned] = await Promise.all([
    records.list('summaries', [player]),
    records.list('parts', [player]),
  ]);
  const earned = summaries.reduce((sum, { stars }) => sum + stars, 0);
  // Two phones may have spent the same stars.
  return {
    owned,
    purse: Math.max(
      0,
      owned.reduce((left, { price }) => left - price, earned),
    ),
  };
}

/** Puts a part on the player's car, buying it first if need be. It does nothing if the purse is short. */
export function fitPart(part: Omit<OwnedPart, 'worn'>): Change {
  return {
    topic: `fit ${part.id} ${part.player}`,
    async apply(records: Writer): Promise<void> {
      const { owned, purse } = await readBelongings(records, part.player);
      const own = owned.find(({ id }) => id === part.id);
      if (!own && part.price > purse) return;
      const latest = Math.max(0, ...owned.filter((other) => other !== own).map(({ worn }) => worn));
      await records.put('parts', { ...(own ?? part), worn: Math.max(latest + 1, own?.worn ?? 0) });
    },
  };
}
