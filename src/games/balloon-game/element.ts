import { GameElement, option } from '../../frame/game-element.js';
import { game } from './game.js';
import type { BalloonOptions } from './options.js';

/**
 * Balloon Pop: practise number facts by popping the balloon that holds the answer.
 * @tag balloon-game
 */
export class BalloonGame extends GameElement<BalloonOptions> {
  static override game = game;

  /** The way to play: `classic`. */
  @option() mode!: BalloonOptions['mode'];
  /** The kind of sum: `multiply` (the default), `divide`, `add` or `subtract`. */
  @option() operation!: BalloonOptions['operation'];
  /** The times tables for × and ÷: numbers from 1 to 12, separated by spaces. The default is `2 5 10`. */
  @option() tables!: string;
  /** The largest number in a + or − fact: 10 (the default), 20, 50 or 100. */
  @option() upTo!: number;
  /** The length of a round: 10 (the default) or 20. */
  @option() questions!: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'balloon-game': BalloonGame;
  }
}
