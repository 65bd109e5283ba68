import type { Poster } from '../frame/game.js';
import type { GameScreen } from './game-screen.js';

/** Fetches a game and the screen that shows it, side by side. */
export async function loadGame(poster: Poster): Promise<typeof GameScreen> {
  const [screen] = await Promise.all([import('./game-screen.js'), poster.load()]);
  return screen.GameScreen;
}
