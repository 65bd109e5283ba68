import { saveJourney, withPlayers } from './journey-changes.js';
import { Marks } from './marks.js';
import { stamped } from './stamps.js';
import type { Change, Writer } from './store.js';
import { GUEST, keyOf, PLAYER_TABLES, type Player, type Table, type Tables } from './tables.js';

/** Takes all of a player's records away, and gives them to `heir` if there is one. */
async function moveProgress(records: Writer, player: string, heir?: string): Promise<void> {
  for (const table of PLAYER_TABLES) {
    const found = await records.list(table, [player]);
    await Promise.all(found.map((record) => records.delete(table, keyOf(table, record))));
    if (heir) await Promise.all(found.map((record) => records.put(table, { ...record, player: heir })));
  }
}

export function addPlayer(player: Player, keepGuestProgress: boolean): Change {
  return {
    topic: `add ${player.id}`,
    async apply(records: Writer): Promise<void> {
      if (await records.get('players', [player.id])) return;
      await records.put('players', player);
      if (!keepGuestProgress) return;
      await moveProgress(records, GUEST, player.id);
      const journey = await records.get('journeys', ['current']);
      if (journey)
        await saveJourney(withPlayers(journey, (id) => (id === GUEST ? player.id : id))).apply(records);
    },
  };
}

export function changePlayer(player: Player): Change {
  return {
    topic: `change ${player.id}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('players', [player.id]);
      // Another tab may have deleted them.
      if (before) await records.put('players', stamped(player, before));
    },
  };
}

export function deletePlayer(id: string): Change {
  return {
    topic: `delete ${id}`,
    async apply(records: Writer): Promise<void> {
      const marks = await Marks.read(records, 'player', 'join');
      // A tab that is behind may name one of two players who have since been joined.
      if (marks.idOf(id) !== id) return;
      for (const mark of marks.deleting(id)) await records.put('marks', mark);
      await records.delete('players', [id]);
      await moveProgress(records, id);
    },
  };
}

/** Deletes a player, and keeps what goes in memory for `undo` to put back. */
export function undoableDeletion(id: string): { deletion: Change; undo: Change } {
  const { topic, apply } = deletePlayer(id);
  // A change can run several times, some of them over only a part of the database.
  const taken = new Map<string, [Table, Tables[Table]]>();
  return {
    deletion: {
      topic,
      async apply(records: Writer): Promise<void> {
        for (const table of ['players', ...PLAYER_TABLES] as const)
          for (const record of await records.list(table, [id]))
            taken.set(JSON.stringify([table, keyOf(table, record)]), [table, record]);
        await apply(records);
      },
    },
    undo: {
      topic: `bring back ${id}`,
      async apply(records: Writer): Promise<void> {
        const marks = await Marks.read(records, 'player', 'join');
        if (!marks.isDeleted(id)) return;
        await records.put('marks', marks.bringingBack(id));
        await Promise.all([...taken.values()].map(([table, record]) => records.put(table, record)));
      },
    },
  };
}
