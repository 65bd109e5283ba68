import type { Memory } from '../core/mastery.js';
import { emptySummary, type Summary } from '../core/summary.js';
import { readMemories } from './memories.js';
import { DEFAULT_PREFERENCES, readPreferences } from './preferences.js';
import { readPlayers } from './players.js';
import { stamped } from './stamps.js';
import type { Change, Reader, Writer } from './store.js';
import {
  GUEST,
  type Owner,
  type Player,
  type Preferences,
  type SavedRound,
  type Settings,
} from './tables.js';

/** All that an element reads to open a game for one player. None of it grows with history. */
export interface Profile {
  settings: Settings;
  summary: Summary;
  memories: Memory[];
  preferences: Preferences;
  saved: SavedRound | undefined;
  players: Player[];
  /** The other players' summaries of this game, for the scoreboard. */
  rivals: Summary[];
}

export function emptyProfile({ player, game }: Owner): Profile {
  return {
    settings: { player, game, options: {}, signature: '' },
    summary: emptySummary(player, game),
    memories: [],
    preferences: DEFAULT_PREFERENCES,
    saved: undefined,
    players: [],
    rivals: [],
  };
}

/** Format 1 left an element's id out of its save key, so such a save is found under `formerKey`. */
export async function readProfile(
  records: Reader,
  owner: Owner,
  saveKey: string,
  formerKey: string = saveKey,
): Promise<Profile> {
  const key = [owner.player, owner.game];
  const empty = emptyProfile(owner);
  const [settings, summary, [memories], preferences, saved, former, players] = await Promise.all([
    records.get('settings', key),
    records.get('summaries', key),
    readMemories(records, owner.player, owner.game),
    readPreferences(records),
    records.get('saves', [...key, saveKey]),
    records.get('saves', [...key, formerKey]),
    readPlayers(records),
  ]);
  const others = [GUEST, ...players.map(({ id }) => id)].filter((id) => id !== owner.player);
  const rivals = await Promise.all(others.map((id) => records.get('summaries', [id, owner.game])));
  return {
    settings: settings ?? empty.settings,
    summary: summary ?? empty.summary,
    memories: memories?.items ?? empty.memories,
    preferences,
    saved: saved ?? (former?.answers === undefined ? former : undefined),
    players,
    rivals: rivals.filter((rival) => rival !== undefined),
  };
}

export function saveSettings(settings: Settings): Change {
  return {
    topic: `settings ${settings.game} ${settings.player}`,
    async apply(records: Writer): Promise<void> {
      const before = await records.get('settings', [settings.player, settings.game]);
      await records.put('settings', stamped(settings, before ?? emptyProfile(settings).settings));
    },
  };
}
