import { readFile } from 'node:fs/promises';
import { dependencies } from '../../package.json';
import credits from '../../src/shell/grown-ups/credits.json';
import { writeGenerated } from './write-generated.js';

/** Gathers the project's licence and each credit's into the file that the grown-ups' corner shows. */
export async function generateLicences(): Promise<void> {
  const credited = credits.flatMap(({ files }) => files);
  for (const name of Object.keys(dependencies)) {
    if (!credited.some((file) => file.startsWith(`node_modules/${name}/`)))
      throw new Error(`${name} ships in the app, so add it to src/shell/grown-ups/credits.json.`);
  }
  const sections = [{ name: 'Backseat Arcade', files: ['LICENSE'] }, ...credits].map(
    async ({ name, files }) => {
      const texts = await Promise.all(files.map(async (file) => (await readFile(file, 'utf8')).trim()));
      return [`=== ${name} ===`, ...texts].join('\n\n');
    },
  );
  await writeGenerated('shell/grown-ups/licences.txt', (await Promise.all(sections)).join('\n\n\n'));
}
