import { wordIn } from '../../core/taught.js';
import type { Attributes, Chosen, Learning, Question } from '../../frame/learning.js';
import { known, wins } from '../../frame/measures.js';
import { asWritten, chart, chartStyles, loadCapitals } from './learning/chart.js';
import { course } from './learning/course.js';
import { wording } from './learning/wording.js';
import { LONGEST_OWN_TEST, WORDS_A_ROUND } from './round-sizes.js';

function optionsFor(item: string, _chosen: Chosen, findList: () => string | undefined): Attributes {
  const list = findList();
  return { mode: 'spell', spelling: wordIn(item).spelling, ...(list && { list }) };
}

function questionOn(item: string): Question {
  const word = asWritten(item);
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  return { ask: wording.question({ word }), answer: letters.join('-').replaceAll('- -', ' ') };
}

export const learning: Learning = {
  items: {
    title: wording.words,
    amountsOf: (items) => [wording.amount({ count: items.length })],
    nameOf: asWritten,
    optionsFor,
    questionOn,
  },
  course,
  card: { load: loadCapitals, chart, styles: chartStyles },
  // prettier-ignore
  milestones: [
    { id: 'rocket-win', picture: 'rocket', name: wording.rocketWin, how: wording.rocketWinHow, goal: 1, measure: wins },
    { id: 'rocket-wins-10', picture: 'crescent-moon', name: wording.rocketWins10, how: wording.rocketWins10How, goal: 10, measure: wins },
    { id: 'words-5', picture: 'telescope', name: wording.words5, how: wording.words5How, goal: 5, measure: known() },
    { id: 'rocket-wins-50', picture: 'ringed-planet', name: wording.rocketWins50, how: wording.rocketWins50How, goal: 50, measure: wins },
    { id: 'words-25', picture: 'owl', name: wording.words25, how: wording.words25How, goal: 25, measure: known() },
  ],
  askAloud: async (...wanted) => (await import('./learning/aloud.js')).spellingsAloud(...wanted),
  homework: {
    spell: { onStep: true, onList: true, wordsARound: WORDS_A_ROUND, attributes: { tiles: 'false' } },
    test: { onStep: true, onList: true, wordsARound: LONGEST_OWN_TEST, note: wording.aboutTest },
    classic: { onStep: true, onList: true, wordsARound: 1 },
  },
  shortRound: { mode: 'classic' },
  lists: { kind: 'words' },
};
