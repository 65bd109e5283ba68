import type { Preferences } from '../storage/tables.js';

/** True when the device or a grown-up has asked for less movement. */
export function isStill({ motion, quiet }: Preferences): boolean {
  return quiet || !motion || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
