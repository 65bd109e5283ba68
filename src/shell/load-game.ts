import type { Poster } from '../frame/game.js';
import type { GameScreen } from './game-screen.js';

/** Importing again, even what has loaded, waits a turn behind the page's frames. */
const loaded = new Map<Poster, typeof GameScreen>();

/** Fetches a game and the screen that shows it, side by side. */
export async function loadGame(poster: Poster): Promise<typeof GameScreen> {
  const screen =
    loaded.get(poster) ?? (await Promise.all([import('./game-screen.js'), poster.load()]))[0].GameScreen;
  loaded.set(poster, screen);
  return screen;
}
