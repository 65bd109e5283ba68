import './games/balloon-game/define.js';
import './games/pictogram-deck/define.js';
import './games/rocket-hangman/define.js';
import './games/simon-board/define.js';
import './games/type-invaders/define.js';

// Carries the types of the tags and events to anyone who imports only this, or only one game.
export type {} from './index.js';
