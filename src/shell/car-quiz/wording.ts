import { catalogue } from '../../core/message.js';

export const wording = catalogue('car-quiz', {
  who: 'Who is playing?',
  sound: 'Sound',
  play: 'Play',
  playWithSound: 'Turn the sound on and play',
  readOut: 'A passenger reads',
  invitation: 'Look out of the window. I ask, and you say the answer!',
  muted: 'The sound is off. Tap the speaker to hear me, or the book and a passenger can read.',
  quiet: 'Quiet is on. Tap the moon to hear me, or a passenger can read the questions out.',
  noVoice:
    'This device has no voice. A grown-up can add one in its speech settings, or a passenger can read the questions out.',
  readItOut: 'A passenger reads this out',

  welcome:
    'Welcome to the car quiz, for passengers only! Say your answers out loud. Tap anywhere to stop me, and tap again to hear me once more.',
  turn: '{name}, your turn. {ask}',
  progress: 'Question {number} of {count}',
  pause: 'Tap anywhere to pause',
  repeat: 'Tap anywhere to hear it again',
  reveal: 'Tap anywhere for the answer',
  next: 'Tap anywhere to go on',
  right: 'Got it right',

  wellDone: 'Well done!',
  wellDoneTo: 'Well done, {names|and}!',
  total: { one: 'That was {count} question.', other: 'That was {count} questions.' },
  marked: { one: 'You got {count} answer right!', other: 'You got {count} answers right!' },
  again: 'Play again',
});
