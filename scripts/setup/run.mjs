import { spawnSync } from 'node:child_process';

/**
 * @param {string} command
 * @returns {boolean} Whether it succeeded.
 */
export function run(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}
