import { define } from '../../frame/define.js';
import { PictogramDeck } from './element.js';

define('pictogram-deck', PictogramDeck);
