import { generateFonts } from './assets/fonts.js';
import { generateLicences } from './assets/licences.js';
import { generatePictures } from './assets/pictures.js';
import { generateStrokes } from './assets/strokes.js';

await Promise.all([generateFonts(), generateLicences(), generatePictures(), generateStrokes()]);
