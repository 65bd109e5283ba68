export { BalloonGame } from './games/balloon-game/element.js';
export { PictogramDeck } from './games/pictogram-deck/element.js';
export { RocketHangman } from './games/rocket-hangman/element.js';
export { SimonBoard } from './games/simon-board/element.js';
export { TypeInvaders } from './games/type-invaders/element.js';

export type { Level, Outcome } from './core/rules.js';
export type { Phase } from './core/session.js';
export type { AnswerDetail, EndDetail, ErrorDetail, GameEventMap, RoundDetail } from './frame/events.js';
