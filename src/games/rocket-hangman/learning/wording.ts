import { catalogue } from '../../../core/message.js';

export const wording = catalogue('rocket-hangman/learning', {
  words: 'Words',
  amount: { one: '{count} word', other: '{count} words' },
  question: 'How do you spell “{word}”?',
  spelt: '“{word}” is spelt: {letters}.',
  firstLetter: 'What letter does “{word}” start with?',
  startsWith: '“{word}” starts with the letter {letter}.',
  wordsLike: 'Words like “{first}” and “{second}”',
  met: { one: '{count} word met', other: '{count} words met' },
  more: 'The list has {count} more.',
  aboutTest: 'With sound off or no voice, a child can peek at each word, and the result does not say so.',

  rocketWin: 'Lift-off',
  rocketWinHow: 'Launch a rocket',
  rocketWins10: 'Moon hopper',
  rocketWins10How: 'Launch 10 rockets',
  words5: 'Word spotter',
  words5How: 'Spell 5 words on two different days',
  rocketWins50: 'Planet pilot',
  rocketWins50How: 'Launch 50 rockets',
  words25: 'Wise owl',
  words25How: 'Spell 25 words on two different days',
});
