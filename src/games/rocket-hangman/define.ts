import { define } from '../../frame/define.js';
import { RocketHangman } from './element.js';

define('rocket-hangman', RocketHangman);
