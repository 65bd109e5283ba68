import type { Board, Ending, Finish, KeyPress, Mode } from '../../../frame/game.js';
import { fuelPicture, keysPicture, livesPicture } from '../art/how-to.js';
import { loadSpaceWords } from '../content/words.js';
import type { RocketOptions } from '../options.js';
import { rules, type Move, type Setup, type State } from '../rules/classic.js';
import { letterOf } from '../rules/letters.js';
import { sayPosition } from '../rules/speech.js';
import { boardView } from '../view/board.js';
import { debriefView } from '../view/debrief.js';

async function prepare({ level }: RocketOptions): Promise<Setup> {
  return { lists: await loadSpaceWords(), level };
}

function moveForKey({ key }: KeyPress): Move | undefined {
  const letter = letterOf(key);
  return letter === null ? undefined : { letter, tapped: false };
}

function ending(board: Board<RocketOptions, State, Move>, { outcome }: Finish): Ending {
  const detail = debriefView(board.state, board.totals);
  return outcome === 'won'
    ? { title: 'Mission accomplished', message: 'You found the word!', detail }
    : { title: 'Mission aborted', message: 'Just a bump. Have another go!', detail };
}

export const classic: Mode<RocketOptions, Setup, State, Move> = {
  label: 'Classic',
  howTo: [
    { picture: keysPicture, text: 'Pick letters to find the hidden space word.' },
    { picture: livesPicture, text: 'A wrong letter uses up one life.' },
    { picture: fuelPicture, text: 'Right letters fuel the rocket. Fill it to blast off!' },
  ],
  scoreUnit: 'lives',
  rules,
  prepare,
  view: boardView,
  describe: sayPosition,
  moveForKey,
  ending,
};
