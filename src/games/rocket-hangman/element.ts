import { GameElement, option } from '../../frame/game-element.js';
import { game } from './game.js';
import type { RocketOptions } from './options.js';

/**
 * Blast-Off: guess a space word, letter by letter, to fuel the rocket.
 *
 * @tag rocket-hangman
 */
export class RocketHangman extends GameElement<RocketOptions> {
  static override game = game;

  /** How to play. In `classic` the game picks the word. */
  @option() mode!: RocketOptions['mode'];
}

declare global {
  interface HTMLElementTagNameMap {
    'rocket-hangman': RocketHangman;
  }
}
