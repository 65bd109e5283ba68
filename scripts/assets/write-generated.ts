import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** Writes `frame/text.woff2` as `src/frame/generated/text.woff2`, a folder that git ignores. */
export async function writeGenerated(target: string, content: string | Uint8Array): Promise<void> {
  const folder = join('src', dirname(target), 'generated');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, basename(target)), content);
}
