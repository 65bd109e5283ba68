import type { Change, Reader, Writer } from './store.js';
import { GUEST, type Preferences } from './tables.js';

export const DEFAULT_PREFERENCES: Preferences = {
  id: 'device',
  sound: false,
  music: true,
  motion: true,
  quiet: false,
  player: GUEST,
};

export async function readPreferences(records: Reader): Promise<Preferences> {
  return { ...DEFAULT_PREFERENCES, ...(await records.get('preferences', ['device'])) };
}

export function prefer(changes: Partial<Preferences>): Change {
  return {
    topic: `preferences ${Object.keys(changes).join()}`,
    apply: async (records: Writer): Promise<void> =>
      records.put('preferences', { ...(await readPreferences(records)), ...changes }),
  };
}
