import { GameElement, option } from '../../frame/game-element.js';
import { game } from './game.js';
import type { TypeInvadersOptions } from './options.js';

/**
 * A typing game: each invader carries a key, and typing it fires the cannon.
 * @tag type-invaders
 */
export class TypeInvaders extends GameElement<TypeInvadersOptions> {
  static override game = game;

  /** The way to play: `classic` is 40 keys, one at a time. */
  @option() mode!: TypeInvadersOptions['mode'];

  /** How long a key waits: for ever (`untimed`), two seconds (`steady`, the default) or one (`fast`). */
  @option() pace!: TypeInvadersOptions['pace'];

  /** The player's keyboard: `us` (the default), `uk`, `azerty`, `qwertz`, `dvorak` or `colemak`. */
  @option() layout!: TypeInvadersOptions['layout'];
}

declare global {
  interface HTMLElementTagNameMap {
    'type-invaders': TypeInvaders;
  }
}
