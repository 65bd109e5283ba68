import { generateFonts } from './assets/fonts.js';

await generateFonts();
