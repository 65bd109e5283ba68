/** A 32-bit FNV-1a hash: turns any text into a generator position or a short key. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

/** A seeded generator (SplitMix32) whose whole state is one number, so a round can be saved. */
export class Random {
  constructor(public position: number) {}

  static fromSeed(seed: string): Random {
    return new Random(hash(seed));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.position = (this.position + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.position ^ (this.position >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  /** A whole number; both ends are included. */
  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.fraction() * (highest - lowest + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.pickWeighted(items, (): number => 1);
  }

  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map(weightOf);
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    const picked = items[weights.findIndex((weight) => (left -= weight) < 0)];
    if (picked === undefined) throw new RangeError('There is nothing to pick from.');
    return picked;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.fraction() }))
      .sort((first, second) => first.place - second.place)
      .map(({ item }) => item);
  }
}
