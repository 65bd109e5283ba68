import { share } from './share.js';

/** A browser may still be reading the file some time after the click. */
const KEEP_URL_MS = 60_000;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Offers the file to the share sheet, or else downloads it. Closing the sheet does neither. */
export async function handOverFile(file: File): Promise<void> {
  if ((await share({ files: [file] })) === 'failed') downloadFile(file);
}
