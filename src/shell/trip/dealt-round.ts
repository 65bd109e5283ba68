import { html, render } from 'lit';
import type { EndDetail } from '../../frame/events.js';
import { playIcon } from '../../frame/icons.js';
import type { Deal } from '../../storage/tables.js';
import { posterOf } from '../catalogue.js';
import { GameScreen } from '../game-screen.js';

export interface RoundListener {
  answered(): void;
  ended(detail: EndDetail): void;
  /** The child has read the result. */
  done(this: void): void;
}

/** Puts a dealt round on screen, through the element's public API alone. */
export async function openDealtRound(
  { game: tag, player, attributes }: Deal,
  listener: RoundListener,
): Promise<GameScreen> {
  const screen = await GameScreen.open(posterOf(tag), new URLSearchParams({ ...attributes, player }));
  const { game } = screen;
  render(
    html`<button slot="next" class="button main" @click=${listener.done}>${playIcon}On we go</button>`,
    game,
  );
  game.addEventListener('game-answer', () => listener.answered());
  game.addEventListener('game-end', ({ detail }) => {
    listener.ended(detail);
    void game.updateComplete.then(() => game.querySelector('button')?.focus());
  });
  // A round that was cut off comes back paused by itself.
  void game.updateComplete.then(() => (game.phase === 'setup' ? game.start() : undefined));
  return screen;
}
