import { catalogue } from '../../core/message.js';

export const wording = catalogue('road', {
  onWeGo: 'On we go',
  go: 'Go!',
  skip: 'Something else',
  revision: 'Do you remember?',
  sayNext: 'Next stop: {game}. Tap the big button!',
  map: 'Your road. Coming up: {stops|commas}.',
  stop: '{subject}: {name}',
  today: 'Today’s drive',
  arrived: 'You made it!',
  earned: { one: '{count} star today', other: '{count} stars today' },
  sayArrived: {
    one: 'You made it! That’s today’s drive. You earned {count} star.',
    other: 'You made it! That’s today’s drive. You earned {count} stars.',
  },
  home: 'All done',
  oneMore: 'One more',

  settings: 'The Next button',
  aboutSettings:
    'It plays homework and any list with a test day, then what is due, then the next step in these subjects.',
  child: 'For',
  subjects: 'Subjects',
  place: 'Step {number} of {total}: {name}',
  finished: 'Course finished',
  length: 'A day’s drive',
  minutes: 'About {minutes} minutes',
});
