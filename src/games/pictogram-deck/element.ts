import { GameElement, option } from '../../frame/game-element.js';
import { game } from './game.js';
import type { PictogramOptions } from './options.js';

/**
 * Pictomatch: turn over cards to find pairs of Chinese characters.
 * @tag pictogram-deck
 */
export class PictogramDeck extends GameElement<PictogramOptions> {
  static override game = game;

  /** The way to play: `classic`. */
  @option() mode!: PictogramOptions['mode'];
  /** How many pairs are dealt: 4, 6, 8 or 10 (the default). */
  @option() pairs!: PictogramOptions['pairs'];
  /** Which characters are dealt: a themed set from `1` to `25`, or `random` (the default). */
  @option() set!: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'pictogram-deck': PictogramDeck;
  }
}
