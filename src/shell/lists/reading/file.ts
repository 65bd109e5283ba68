import { checkSize, ListError } from './limits.js';

/** What a file is, by its name or the start of its text, when it is not a list that we can read. */
const NOT_TEXT: [what: string, name: RegExp, start?: RegExp][] = [
  ['a PDF file', /\.pdf$/i, /^%PDF/],
  ['a spreadsheet file', /\.(xls[xm]?|ods|numbers)$/i],
  ['a Word or other document file', /\.(docx?|odt|pages|rtf)$/i, /^\{\\rtf/],
  ['a spreadsheet, Word or other zipped file', /\.(zip|apkg)$/i, /^PK[^\p{L}\p{N}\p{P}\s]{2}/u],
];

function decode(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    // Unlike `file.text()`, a FileReader honours the UTF-16 mark that Excel writes.
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void =>
      reject(new ListError('That file could not be opened. Paste the words instead.'));
    reader.readAsText(file);
  });
}

export async function readText(file: File): Promise<string> {
  checkSize(file.size);
  const text = await decode(file);
  const garbled = /[\uFFFD\0]/.test(text) ? 'not text, or is text in an old encoding' : undefined;
  const what = NOT_TEXT.find(([, name, start]) => name.test(file.name) || start?.test(text))?.[0] ?? garbled;
  if (what) throw new ListError(`That is ${what}. Open it, copy the words and paste them here instead.`);
  return text;
}
