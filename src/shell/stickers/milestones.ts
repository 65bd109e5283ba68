import { TABLES } from '../../games/balloon-game/rules/facts.js';
import {
  best,
  gamesTried,
  known,
  roundsFinished,
  timesFacts,
  totalStars,
  wins,
  type Measure,
} from './measures.js';

export interface Milestone {
  /** Stored with the player, so it must never change. */
  id: string;
  name: string;
  /** Its name in Fluent Emoji. */
  picture: string;
  how: string;
  goal: number;
  measure: Measure;
  /** The game that earns it; empty if any does. */
  game: string;
}

type Row = [id: string, name: string, picture: string, how: string, goal: number, measure: Measure];

function inGame(game: string, rows: Row[]): Milestone[] {
  return rows.map(([id, name, picture, how, goal, measure]) => ({
    id,
    name,
    picture,
    how,
    goal,
    measure,
    game,
  }));
}

const BALLOONS = 'balloon-game';
const ROCKET = 'rocket-hangman';
const INVADERS = 'type-invaders';
const CARDS = 'pictogram-deck';
const SIMON = 'simon-board';

// prettier-ignore
export const milestones: readonly Milestone[] = [
  ...inGame('', [
    ['first-round', 'Off we go', 'automobile', 'Finish a round of any game', 1, roundsFinished],
    ['every-game', 'Explorer', 'world-map', 'Play five different games', 5, gamesTried],
    ['stars-25', 'Star catcher', 'star', 'Collect 25 stars', 25, totalStars],
    ['stars-100', 'Rainbow rider', 'rainbow', 'Collect 100 stars', 100, totalStars],
    ['rounds-100', 'Full steam', 'locomotive', 'Finish 100 rounds', 100, roundsFinished],
    ['stars-500', 'Star royalty', 'crown', 'Collect 500 stars', 500, totalStars],
  ]),
  ...inGame(BALLOONS, [
    ['balloons-win', 'Pop!', 'balloon', 'Win a round', 1, wins(BALLOONS)],
    ['sums-20', 'Busy bee', 'honeybee', 'Learn 20 add or take-away facts', 20, known(BALLOONS, /[+−]/)],
    ['one-table', 'Table tamer', 'hedgehog', 'Learn a whole times table, from the 2s up', 12, timesFacts(TABLES.slice(1))],
    ['table-7', 'Lucky seven', 'four-leaf-clover', 'Learn the 7 times table', 12, timesFacts([7])],
    ['divisions-24', 'Fair shares', 'pizza', 'Learn 24 dividing facts', 24, known(BALLOONS, /÷/)],
    ['times-144', 'Times-table rex', 't-rex', 'Learn all 144 times facts', 144, known(BALLOONS, /×/)],
  ]),
  ...inGame(ROCKET, [
    ['rocket-win', 'Lift-off', 'rocket', 'Launch a rocket', 1, wins(ROCKET)],
    ['rocket-wins-10', 'Moon hopper', 'crescent-moon', 'Launch 10 rockets', 10, wins(ROCKET)],
    ['words-5', 'Word spotter', 'telescope', 'Solve 5 words twice running', 5, known(ROCKET)],
    ['rocket-wins-50', 'Planet pilot', 'ringed-planet', 'Launch 50 rockets', 50, wins(ROCKET)],
    ['words-25', 'Wise owl', 'owl', 'Solve 25 words twice running', 25, known(ROCKET)],
  ]),
  ...inGame(INVADERS, [
    ['invaders-40', 'Zap!', 'alien-monster', 'Score 40 points in a round', 40, best(INVADERS, 'points')],
    ['keys-8', 'Eight arms', 'octopus', 'Learn 8 keys', 8, known(INVADERS, /^.$/u)],
    ['invaders-win', 'Space hero', 'flying-saucer', 'Win a round', 1, wins(INVADERS)],
    ['letters-26', 'A to Z', 'zebra', 'Learn all 26 letter keys', 26, known(INVADERS, /^[a-z]$/)],
  ]),
  ...inGame(CARDS, [
    ['cards-win', 'Perfect pairs', 'red-paper-lantern', 'Win a round', 1, wins(CARDS)],
    ['cards-wins-10', 'Lucky dumpling', 'dumpling', 'Win 10 rounds', 10, wins(CARDS)],
    ['characters-10', 'Panda pal', 'panda', 'Learn 10 characters', 10, known(CARDS)],
    ['characters-50', 'Tiger reader', 'tiger-face', 'Learn 50 characters', 50, known(CARDS)],
    ['characters-150', 'Dragon scholar', 'dragon', 'Learn 150 characters', 150, known(CARDS)],
  ]),
  ...inGame(SIMON, [
    ['simon-4', 'Little drummer', 'drum', 'Copy 4 lights in a row', 4, best(SIMON, 'rounds')],
    ['simon-8', 'Clever parrot', 'parrot', 'Copy 8 lights in a row', 8, best(SIMON, 'rounds')],
    ['simon-14', 'Never forgets', 'elephant', 'Copy 14 lights in a row', 14, best(SIMON, 'rounds')],
    ['simon-20', 'Memory magic', 'unicorn', 'Copy 20 lights in a row', 20, best(SIMON, 'rounds')],
  ]),
];
