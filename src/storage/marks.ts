import type { Reader } from './store.js';
import type { Mark } from './tables.js';

/** The counts on a list's version: another has taken its place, or none has. */
export const EDITED = 1;
export const DELETED = 2;

export function mark(kind: Mark['kind'], id: string | number, count: number = 1): Mark {
  return { kind, id: String(id), other: '', count };
}

export function joinMark(first: string, second: string): Mark {
  const [id = '', other = ''] = [first, second].sort();
  return { kind: 'join', id, other, count: 1 };
}

/** What the marks say has become of lists, trips and players. */
export class Marks {
  readonly #counts = new Map<string, number>();
  /** The ids of each joined player, in order. */
  readonly #joined = new Map<string, string[]>();

  constructor(marks: readonly Mark[]) {
    for (const { kind, id, other, count } of marks) {
      this.#counts.set(`${kind} ${id}`, Math.max(count, this.count(kind, id)));
      if (kind !== 'join') continue;
      const ids = [...new Set([...this.idsOf(id), ...this.idsOf(other)])].sort();
      for (const member of ids) this.#joined.set(member, ids);
    }
  }

  static async read(records: Reader, ...kinds: Mark['kind'][]): Promise<Marks> {
    return new Marks((await Promise.all(kinds.map((kind) => records.list('marks', [kind])))).flat());
  }

  count(kind: Mark['kind'], id: string | number): number {
    return this.#counts.get(`${kind} ${id}`) ?? 0;
  }

  idsOf(player: string): string[] {
    return this.#joined.get(player) ?? [player];
  }

  /** Joined players go by the first of their ids, so every device picks the same one. */
  idOf(player: string): string {
    return this.#joined.get(player)?.[0] ?? player;
  }

  /** Deleting one of two doubles must not take the other with it, if they are joined elsewhere. */
  isDeleted(player: string): boolean {
    return this.idsOf(player).every((id) => this.count('player', id) % 2 === 1);
  }

  deleting(player: string): Mark[] {
    return this.idsOf(player).map((id) => mark('player', id, this.count('player', id) | 1));
  }

  bringingBack(player: string): Mark {
    return mark('player', player, (this.count('player', player) | 1) + 1);
  }
}
