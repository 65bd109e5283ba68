import { readdirSync } from 'node:fs';
import type { Rolldown } from 'vite';

const GAME_ENTRIES = readdirSync('src/games').map((tag) => `${tag}/define.ts`);

/** Puts what every game needs, and home does not, in one file. Left alone it would be ten, each a request. */
export function frameChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const isUsedBy = (entry: string): boolean => [...users].some((user) => user.endsWith(entry));
  return GAME_ENTRIES.every(isUsedBy) && !isUsedBy('shell/main.ts') ? 'frame' : null;
}
