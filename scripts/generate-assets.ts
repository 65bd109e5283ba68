import { generateFonts } from './assets/fonts.js';
import { generateLicences } from './assets/licences.js';
import { generatePictures } from './assets/pictures.js';

await Promise.all([generateFonts(), generateLicences(), generatePictures()]);
