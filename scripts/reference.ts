import { readFileSync, writeFileSync } from 'node:fs';
import { analyse } from './reference/analyse.js';
import { referencePage } from './reference/page.js';

const { manifest, details } = analyse();
// The manifest names the modules as the package ships them.
const shipped = JSON.stringify(manifest, null, 2).replace(/"\/?src\/([\w/-]+)\.[jt]s"/g, '"lib/$1.js"');
const files = {
  'custom-elements.json': `${shipped}\n`,
  'docs/reference.md': referencePage(manifest, details),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run npm run reference.`);
    process.exitCode = 1;
  }
}
