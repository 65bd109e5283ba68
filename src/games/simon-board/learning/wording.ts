import { catalogue } from '../../../core/message.js';

export const wording = catalogue('simon-board/learning', {
  best: 'All-time best',
  inARow: '{count} in a row',

  simon4: 'Little drummer',
  simon4How: 'Copy 4 lights in a row',
  simon8: 'Clever parrot',
  simon8How: 'Copy 8 lights in a row',
  simon14: 'Never forgets',
  simon14How: 'Copy 14 lights in a row',
  simon20: 'Memory magic',
  simon20How: 'Copy 20 lights in a row',
});
