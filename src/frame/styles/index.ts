import type { CSSResultGroup } from 'lit';
import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { panelStyles } from './panels.js';
import { resultStyles } from './result.js';
import { setupStyles } from './setup.js';

export const frameStyles: CSSResultGroup = [
  layoutStyles,
  controlStyles,
  panelStyles,
  setupStyles,
  resultStyles,
];
