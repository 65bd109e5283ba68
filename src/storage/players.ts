import type { Reader } from './store.js';
import type { Player } from './tables.js';

export const MOST_PLAYERS = 12;
export const LONGEST_NAME = 24;

export async function readPlayers(records: Reader): Promise<Player[]> {
  return (await records.list('players', [])).sort((first, second) => first.joinedAt - second.joinedAt);
}
