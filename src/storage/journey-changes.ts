import { mark, Marks } from './marks.js';
import { isSame } from './same.js';
import type { Change, Writer } from './store.js';
import type { Journey, Owner } from './tables.js';

/** Tells one road trip from another. */
export function tripOf({ trip, startedAt }: Journey): number {
  return trip ?? startedAt;
}

/** The journey as a trip of its own, which no mark says has ended. */
export function asNewTrip(journey: Journey, marks: Marks, trip: number): Journey {
  return marks.count('trip', trip) ? asNewTrip(journey, marks, trip + 1) : { ...journey, trip, revision: 0 };
}

/** The journey with each player's seat, turns and round passed to `idOf` them. */
export function withPlayers(journey: Journey, idOf: (player: string) => string): Journey {
  const passed = <Item extends Owner>(item: Item): Item => ({ ...item, player: idOf(item.player) });
  return {
    ...journey,
    players: [...new Set(journey.players.map(idOf))],
    turns: journey.turns.map(passed),
    dealt: journey.dealt && passed(journey.dealt),
  };
}

export function saveJourney(journey: Journey): Change {
  return {
    topic: 'journey',
    async apply(records: Writer): Promise<void> {
      const before = await records.get('journeys', ['current']);
      if (!before)
        return records.put(
          'journeys',
          asNewTrip(journey, await Marks.read(records, 'trip'), journey.startedAt),
        );
      const { trip, revision } = before;
      if (isSame({ ...journey, trip, revision }, before)) return;
      await records.put('journeys', { ...journey, trip: tripOf(before), revision: (revision ?? 0) + 1 });
    },
  };
}

export function endJourney(): Change {
  return {
    topic: 'end journey',
    async apply(records: Writer): Promise<void> {
      const journey = await records.get('journeys', ['current']);
      if (journey) await records.put('marks', mark('trip', tripOf(journey)));
      await records.delete('journeys', ['current']);
    },
  };
}
