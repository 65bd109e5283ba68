import { deviceStore } from '../../storage/device-store.js';
import { readAchievements } from '../../storage/stickers.js';
import { ready } from '../courses.js';
import { readFully } from '../stored.js';
import { award } from './collection.js';
import { StickerToast } from './sticker-toast.js';

/** Awards whatever the player has newly earned, and says so. */
export async function celebrateNewStickers(player: string): Promise<void> {
  await ready;
  const achievements = await readFully((records) => readAchievements(records, player));
  const stickers = award(deviceStore, player, achievements);
  if (stickers.length === 0) return;
  document.querySelector('sticker-toast')?.remove();
  document.body.append(Object.assign(new StickerToast(), { stickers }));
}
