import { define } from '../../frame/define.js';
import { SimonBoard } from './element.js';

define('simon-board', SimonBoard);
