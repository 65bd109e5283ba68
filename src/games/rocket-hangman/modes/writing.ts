import type { Board, Dictation, Ending, Finish, Gesture, KeyPress, Mode } from '../../../frame/game.js';
import { fuelPicture } from '../art/how-to.js';
import { listenPicture, lookPicture, writePicture } from '../art/writing.js';
import type { RocketOptions } from '../options.js';
import { inLanguage, type InLanguage } from '../rules/language.js';
import { extraKeys, inHand, type Desk, type WritingMove, type WritingSetup } from '../rules/writing/desk.js';
import { contextOf, describeSpell, describeTest, dictate, narrateSpell } from '../rules/writing/speech.js';
import { spellRules, type SpellState } from '../rules/writing/spell.js';
import { testRules, type TestState } from '../rules/writing/test.js';
import { marksStyles } from '../styles/marks.js';
import { lineUpStyles } from '../styles/line-up.js';
import { writingKeyStyles } from '../styles/writing-keys.js';
import { writingStageStyles } from '../styles/writing-stage.js';
import { writingStyles } from '../styles/writing.js';
import { marksView } from '../view/writing/marks.js';
import { spellView } from '../view/writing/spell.js';
import { testView } from '../view/writing/test.js';
import { wording } from '../writing-wording.js';
import { withLanguage } from './language.js';
import { prepare } from './prepare-writing.js';

function moveForKey({ key }: KeyPress, desk: Desk): WritingMove | undefined {
  if (key === 'Enter') return { type: 'enter' };
  if (key === 'Backspace') return { type: 'erase' };
  // Unless a word has one, Space is left to press whichever button has the focus.
  const isTyped = key === ' ' ? extraKeys(desk).includes(key) : [...key].length === 1;
  return isTyped ? { type: 'letter', letter: key } : undefined;
}

function dictation(desk: Desk): Dictation | undefined {
  const asked = inHand(desk);
  return asked && { word: asked.word, sentence: contextOf(asked) };
}

function isUntouched({ words, typed }: Desk): boolean {
  return typed === '' && words.every(({ attempt }) => attempt === null);
}

/** Covers the word, and then begins it. */
function firstSpellMove(state: SpellState): Gesture | undefined {
  const asked = inHand(state);
  if (!asked || !isUntouched(state)) return undefined;
  if (state.stage === 'look') return { target: '.cover' };
  const [first = ''] = asked.word;
  return { key: state.tiles.length > 0 ? first : first.toLowerCase() };
}

const shared = {
  styles: [writingStyles, lineUpStyles, writingKeyStyles, writingStageStyles, marksStyles],
  scoreUnit: 'words',
  prepare: withLanguage(prepare),
  moveForKey,
  hasLetter: (_letter: string, desk: Desk): boolean => /[^\P{L}\p{sc=Latin}]/u.test(inHand(desk)?.word ?? ''),
};

/** Look, say, cover, write, check. */
export const spell: Mode<RocketOptions, InLanguage<WritingSetup>, SpellState, WritingMove> = {
  ...shared,
  howTo: [
    { picture: lookPicture, text: wording.howToLook },
    { picture: writePicture, text: wording.howToWrite },
    { picture: fuelPicture, text: wording.howToFuel },
  ],
  rules: inLanguage(spellRules),
  view: spellView,
  describe: describeSpell,
  narrate: narrateSpell,
  firstMove: firstSpellMove,
  dictation: (state: SpellState): Dictation | undefined =>
    state.stage === 'mend' ? undefined : dictation(state),
  ending: (board: Board<RocketOptions, SpellState, WritingMove>, { score }: Finish): Ending => ({
    title: wording.launched,
    message: score === board.state.words.length ? wording.allRight : wording.keptGoing,
    detail: marksView(board),
  }),
};

/** The rehearsal: no help, and marks at the end. */
export const test: Mode<RocketOptions, InLanguage<WritingSetup>, TestState, WritingMove> = {
  ...shared,
  howTo: [
    { picture: listenPicture, text: wording.howToListen },
    { picture: writePicture, text: wording.howToHandIn },
    { picture: fuelPicture, text: wording.howToMarks },
  ],
  marksAtEnd: true,
  rules: inLanguage(testRules),
  view: testView,
  describe: describeTest,
  narrate: dictate,
  // A sweep over the keys, since to point at one would be help.
  firstMove: (state: TestState): Gesture | undefined =>
    isUntouched(state)
      ? {
          target: '.keys',
          path: [
            [0.2, 0.4],
            [0.8, 0.4],
          ],
        }
      : undefined,
  dictation,
  ending(board: Board<RocketOptions, TestState, WritingMove>, { score }: Finish): Ending {
    const count = board.state.words.length;
    return {
      title: wording.marks({ score, count }),
      message: score === count ? wording.allRight : wording.toPractise,
      detail: marksView(board),
    };
  },
};
