import { GameElement, option } from '../../frame/game-element.js';
import { game } from './game.js';
import type { SimonOptions } from './options.js';

/**
 * Simon: repeat a tune of four lights that grows by one each round.
 *
 * @tag simon-board
 * @csspart lit - Beside `choice` on a pad while it glows.
 */
export class SimonBoard extends GameElement<SimonOptions> {
  /** @internal */
  static override game = game;

  /** The way to play: `classic`, `reverse`, `party` or `eyes-up`. */
  @option() mode!: SimonOptions['mode'];
}

declare global {
  interface HTMLElementTagNameMap {
    'simon-board': SimonBoard;
  }
}
