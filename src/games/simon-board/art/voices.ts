import type { TemplateResult } from 'lit';
import { icon } from '../../../frame/icons.js';
import type { Colour } from '../rules/colours.js';

export const voiceIcons: Record<Colour, TemplateResult> = {
  green: icon(
    'M2 9l9 2V8a4 4 0 0 1 8-1l3 1.5-3 1.5c0 5-3 8-8 8S3 14 2 9zm13.5-1.5h.01M10 18v3m4-3.5V21M7 13q2 2.5 5 1',
  ),
  red: icon(
    'M8 11c6 0 10-1 13-5v12c-3-4-7-5-13-5M8 12a3 3 0 1 0-6 0 3 3 0 0 0 6 0zm3 1v2a2.5 2.5 0 0 0 5 0v-1',
  ),
  yellow: icon('M4 18c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zm6 0a2 2.5 0 0 0 4 0M12 5V3'),
  blue: icon(
    'M4.5 10a3.3 3.3 0 1 1 6-2.5h3a3.3 3.3 0 1 1 6 2.5c5 5 0 10-7.5 10S-.5 15 4.5 10zM7.5 8h.01m9 0h.01M7 14q5 4.5 10 0',
  ),
};
