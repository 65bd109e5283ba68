import { generateFonts } from './assets/fonts.js';
import { generatePictures } from './assets/pictures.js';

await Promise.all([generateFonts(), generatePictures()]);
