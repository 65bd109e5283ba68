import type { TemplateResult } from 'lit';
import { icon } from '../../../frame/icons.js';
import type { Operation } from '../rules/facts.js';

/** Strokes on a 24 × 24 grid. */
export const SIGN_PATHS: Record<Operation, string> = {
  add: 'M4 12h16M12 4v16',
  subtract: 'M4 12h16',
  multiply: 'm6 6 12 12M18 6 6 18',
  divide: 'M4 12h16M12 4.5a.6.6 0 1 0 .01 0M12 18.3a.6.6 0 1 0 .01 0',
};

export function signPicture(operation: Operation): TemplateResult {
  return icon(SIGN_PATHS[operation]);
}

export const mixedPicture = icon('M2 7h8M6 3v8m9-4h7M3.5 15.5l5 5m0-5-5 5M15 18h7m-3.5-4v.1m0 7.8v.1');
