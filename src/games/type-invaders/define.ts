import { define } from '../../frame/define.js';
import { TypeInvaders } from './element.js';

define('type-invaders', TypeInvaders);
