import type { Level } from '../../core/rules.js';
import { monoFont } from '../../frame/fonts.js';
import type { Attributes, Chosen, Learning, Question } from '../../frame/learning.js';
import { best, known, wins } from '../../frame/measures.js';
import { charactersFor, kindOf } from './content/characters.js';
import { rowsOf } from './content/layouts.js';
import { chart, chartStyles, layoutIn, trends } from './learning/chart.js';
import { course } from './learning/course.js';
import { wording } from './learning/wording.js';
import { keyIn } from './rules/keystrokes.js';

const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

function optionsFor(key: string, chosen: Chosen): Attributes | null {
  const level = LEVELS.find((candidate) => charactersFor(candidate, layoutIn(chosen)).includes(key));
  return level ? { mode: 'classic', level } : null;
}

/** Only letters and digits, whose neighbours are the same on a phone and on a real keyboard. */
function questionOn(item: string, chosen: Chosen): Question | null {
  const key = item.toUpperCase();
  const rows = rowsOf(layoutIn(chosen)).map((row) =>
    row.map(({ plain }) => plain.toUpperCase()).filter((name) => /^[A-Z\d]$/.test(name)),
  );
  const row = rows.find((names) => names.includes(key)) ?? [];
  const [left, right] = [row[row.indexOf(key) - 1], row[row.indexOf(key) + 1]];
  const answer = right ?? left;
  return answer ? { ask: (right ? wording.rightOf : wording.leftOf)({ key }), answer } : null;
}

export const learning: Learning = {
  items: {
    title: wording.keys,
    amountsOf: (items) => [wording.amount({ count: items.length })],
    itemIn: keyIn,
    kindOf,
    font: "'Arcade Mono', monospace",
    optionsFor,
    questionOn,
    isLastResort: true,
  },
  course,
  card: { chart, trends, styles: chartStyles, fonts: [monoFont] },
  // prettier-ignore
  milestones: [
    { id: 'invaders-40', picture: 'alien-monster', name: wording.invaders40, how: wording.invaders40How, goal: 40, measure: best('points') },
    { id: 'keys-8', picture: 'octopus', name: wording.keys8, how: wording.keys8How, goal: 8, measure: known(/^.$/u) },
    { id: 'invaders-win', picture: 'flying-saucer', name: wording.invadersWin, how: wording.invadersWinHow, goal: 1, measure: wins },
    { id: 'letters-26', picture: 'zebra', name: wording.letters26, how: wording.letters26How, goal: 26, measure: known(/^[a-z]$/) },
  ],
  homework: { lessons: {}, classic: {}, invaders: { onList: true } },
  shortRound: { mode: 'invaders' },
  lists: { kind: 'words' },
};
