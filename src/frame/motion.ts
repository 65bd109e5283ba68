import type { Preferences } from '../storage/tables.js';

/** True when the device or a grown-up has asked for less movement. */
export function isStill({ motion }: Preferences): boolean {
  return !motion || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
