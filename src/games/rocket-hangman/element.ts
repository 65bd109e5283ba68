import { GameElement, option } from '../../frame/game-element.js';
import type { Words } from '../../frame/words-option.js';
import { game } from './game.js';
import type { RocketOptions } from './options.js';

/**
 * Blast-Off: guess a word, letter by letter, to fuel the rocket.
 *
 * @tag rocket-hangman
 */
export class RocketHangman extends GameElement<RocketOptions> {
  /** @internal */
  static override game = game;

  /** How to play. In `classic` the game picks the word; in `duel` one player types it for another. */
  @option() mode!: RocketOptions['mode'];
  /** The words and the scene: `space`, `dinosaurs`, `volcanoes`, `animals`, `years-3-4` or `years-5-6`. */
  @option() theme!: RocketOptions['theme'];
  /** Your own words, played in place of the theme's: separated by commas or, as a property, strings or `{word, clue}`. */
  @option() words!: Words;
}

declare global {
  interface HTMLElementTagNameMap {
    'rocket-hangman': RocketHangman;
  }
}
