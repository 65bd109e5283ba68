import type { Memory } from '../core/mastery.js';
import { emptySummary, type Summary } from '../core/summary.js';
import { DEFAULT_PREFERENCES, readPreferences } from './preferences.js';
import type { Change, Owner, Preferences, Reader, SavedRound, Settings, Writer } from './tables.js';

export const GUEST = 'guest';

/** All that an element reads to open a game for one player. None of it grows with history. */
export interface Profile {
  settings: Settings;
  summary: Summary;
  memories: Memory[];
  preferences: Preferences;
  saved: SavedRound | undefined;
}

export function emptyProfile({ player, game }: Owner): Profile {
  return {
    settings: { player, game, options: {}, signature: '' },
    summary: emptySummary(player, game),
    memories: [],
    preferences: DEFAULT_PREFERENCES,
    saved: undefined,
  };
}

export async function readProfile(records: Reader, owner: Owner, slot: string): Promise<Profile> {
  const key = [owner.player, owner.game];
  const empty = emptyProfile(owner);
  const [settings, summary, memories, preferences, saved] = await Promise.all([
    records.get('settings', key),
    records.get('summaries', key),
    records.get('memories', key),
    readPreferences(records),
    records.get('saves', [...key, slot]),
  ]);
  return {
    settings: settings ?? empty.settings,
    summary: summary ?? empty.summary,
    memories: memories?.items ?? empty.memories,
    preferences,
    saved,
  };
}

export function saveSettings(settings: Settings): Change {
  return {
    topic: `settings ${settings.game} ${settings.player}`,
    apply: (records: Writer): Promise<void> => records.put('settings', settings),
  };
}
