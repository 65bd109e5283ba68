import type { Reader } from './store.js';
import { GUEST, type Journey } from './tables.js';

/** The journey under way, less any player who has since been deleted. */
export async function readJourney(records: Reader): Promise<Journey | null> {
  const journey = await records.get('journeys', ['current']);
  const known = [GUEST, ...(await records.list('players', [])).map(({ id }) => id)];
  const players = journey?.players.filter((id) => known.includes(id)) ?? [];
  if (!journey || players.length === 0) return null;
  return { ...journey, players, dealt: players.includes(journey.dealt?.player ?? '') ? journey.dealt : null };
}
