import { define } from '../../frame/define.js';
import { BalloonGame } from './element.js';

define('balloon-game', BalloonGame);
