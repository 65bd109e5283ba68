import type { Board, Ending, Finish, KeyPress, Mode, Occasion } from '../../../frame/game.js';
import { soloPicture } from '../art/badges.js';
import { fuelPicture, keysPicture, livesPicture } from '../art/how-to.js';
import { loadDictionary, loadTheme } from '../content/words.js';
import type { RocketOptions } from '../options.js';
import { rules, type Move, type Setup, type State } from '../rules/classic.js';
import { letterOf } from '../rules/letters.js';
import { sayPosition } from '../rules/speech.js';
import { boardView } from '../view/board.js';
import { debriefView } from '../view/debrief.js';

async function prepare({ level, theme, words }: RocketOptions, { practise }: Occasion): Promise<Setup> {
  if (words.length > 0) return { list: words, dictionary: words, level };
  const dictionary = practise.length > 0 ? await loadDictionary(theme) : [];
  return { list: (await loadTheme(theme))[level], dictionary, level };
}

function describe(state: State): string {
  return state.clueShown ? `${sayPosition(state)} Clue: ${state.clue}` : sayPosition(state);
}

export function moveForKey({ key }: KeyPress, { ownKeys }: State): Move | undefined {
  const letter = ownKeys ? ownKeys.find((own) => own === key.toLowerCase()) : letterOf(key);
  if (letter) return { letter, tapped: false };
  return key === '?' ? { hint: true, tapped: false } : undefined;
}

export function ending(board: Board<RocketOptions, State, Move>, { outcome }: Finish): Ending {
  const detail = debriefView(board.state, board.totals);
  return outcome === 'won'
    ? { title: 'Mission accomplished', message: 'You found the word!', detail }
    : { title: 'Mission aborted', message: 'Just a bump. Have another go!', detail };
}

export const classic: Mode<RocketOptions, Setup, State, Move> = {
  label: 'Classic',
  picture: soloPicture,
  howTo: [
    { picture: keysPicture, text: 'Pick letters to find the hidden word. Stuck? Tap Hint.' },
    { picture: livesPicture, text: 'A wrong letter uses up one life.' },
    { picture: fuelPicture, text: 'Right letters fuel the rocket. Fill it to blast off!' },
  ],
  scoreUnit: 'lives',
  rules,
  prepare,
  view: boardView,
  describe,
  moveForKey,
  ending,
};
