import { keepSticker, type Achievements } from '../../storage/stickers.js';
import type { Store } from '../../storage/store.js';
import { milestones, type BookMilestone } from './milestones.js';

export interface Sticker extends BookMilestone {
  /** Progress towards the goal. It stays at the goal once the sticker is kept. */
  count: number;
  earned: boolean;
  kept: boolean;
}

export function stickersFor(achievements: Achievements): Sticker[] {
  return milestones().map((milestone) => {
    const { id, goal, measure } = milestone;
    const kept = achievements.kept.some((sticker) => sticker.id === id);
    const count = kept ? goal : Math.min(goal, measure(achievements));
    return { ...milestone, count, earned: count === goal, kept };
  });
}

/** Keeps for ever whatever has just been earned, and returns it. */
export function award(store: Store, player: string, achievements: Achievements): Sticker[] {
  const fresh = stickersFor(achievements).filter(({ earned, kept }) => earned && !kept);
  for (const { id } of fresh) store.write(keepSticker({ player, id, earnedAt: Date.now() }));
  return fresh;
}
