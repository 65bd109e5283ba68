import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { writeGenerated } from './write-generated.js';

function range(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));
}

const ASCII = range(0x20, 0x7e);
const ACCENTED = range(0xc0, 0xff);
const MARKS = '×÷−–‘’“”…·£€°';
const TONE_MARKS = 'āēīōūǖǘěǎǐǒǔǚǜ';

/** Cuts a Fontsource file down to the characters that we draw with it. */
async function subset(family: string, file: string, text: string, target: string): Promise<void> {
  const source = await readFile(`node_modules/@fontsource/${family}/files/${family}-${file}-normal.woff2`);
  await writeGenerated(target, await subsetFont(source, text, { targetFormat: 'woff2' }));
}

export async function generateFonts(): Promise<void> {
  const deck = await readFile('src/games/pictogram-deck/content/hanzi.json', 'utf8');
  const hanzi = `${deck.match(/\p{Script=Han}/gu)?.join('')}福`;
  await subset('nunito', 'latin-800', ASCII + ACCENTED + MARKS, 'frame/text.woff2');
  await subset('dynapuff', 'latin-600', `${ASCII}×÷−’`, 'frame/puff.woff2');
  await subset('andika', 'latin-700', ASCII + ACCENTED + MARKS, 'frame/letters.woff2');
  await subset('space-mono', 'latin-700', `${ASCII + ACCENTED + MARKS}§µ¬²¤`, 'frame/mono.woff2');
  await subset('syne-mono', 'latin-400', ASCII, 'games/rocket-hangman/title.woff2');
  await subset('silkscreen', 'latin-400', ASCII, 'games/type-invaders/pixel.woff2');
  await subset('andika', 'latin-ext-700', TONE_MARKS, 'games/pictogram-deck/tones.woff2');
  await subset('noto-sans-sc', 'chinese-simplified-500', hanzi, 'games/pictogram-deck/hanzi.woff2');
}
