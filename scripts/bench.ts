import { cpus } from 'node:os';
import { frames } from './bench/frames.js';
import { history } from './bench/history.js';
import { inLab, type Lab } from './bench/lab.js';
import { learning } from './bench/learning.js';

/** Each part prints its own figures. */
const PARTS: Record<string, (lab: Lab) => Promise<void> | void> = { learning, history, frames };

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length > 0) {
  console.error(
    `No part is called ${unknown.join(' or ')}. The parts are: ${Object.keys(PARTS).join(', ')}.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await inLab(async (lab) => PARTS[name]?.(lab));
}
