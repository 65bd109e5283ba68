import { textIn } from '../../core/message.js';
import type { Attributes, Chosen, Learning, Question } from '../../frame/learning.js';
import { known, wins } from '../../frame/measures.js';
import type { ListEntry } from '../../storage/tables.js';
import { dictionary } from './content/dictionary.js';
import { sets, ownCard } from './content/sets.js';
import { fonts } from './fonts.js';
import { chart, chartStyles } from './learning/chart.js';
import { course } from './learning/course.js';
import { wording } from './learning/wording.js';
import { meaningOf } from './rules/deck.js';

function optionsFor(item: string, _chosen: Chosen, findList: () => string | undefined): Attributes | null {
  const list = findList();
  if (list) return { mode: 'review', list };
  const set = sets.find(({ words }) => words.includes(item));
  return set ? { mode: 'review', set: set.id } : null;
}

function questionOn(item: string): Question | null {
  const card = dictionary.get(item);
  return card ? { ask: wording.question({ ...card }), answer: meaningOf(card) } : null;
}

function complete({ word, clue, pinyin }: ListEntry, language: string): ListEntry {
  const card = ownCard({ character: word, pinyin, meaning: clue }, dictionary);
  return { word, clue: textIn(meaningOf(card), language), pinyin: card.pinyin };
}

export const learning: Learning = {
  items: {
    title: wording.characters,
    amountsOf: (items) => [wording.amount({ count: items.length })],
    font: "'Arcade Hanzi', sans-serif",
    optionsFor,
    questionOn,
  },
  course,
  card: { chart, isWide: true, styles: chartStyles, fonts },
  // prettier-ignore
  milestones: [
    { id: 'cards-win', picture: 'red-paper-lantern', name: wording.cardsWin, how: wording.cardsWinHow, goal: 1, measure: wins },
    { id: 'cards-wins-10', picture: 'dumpling', name: wording.cardsWins10, how: wording.cardsWins10How, goal: 10, measure: wins },
    { id: 'characters-10', picture: 'panda', name: wording.characters10, how: wording.characters10How, goal: 10, measure: known() },
    { id: 'characters-50', picture: 'tiger-face', name: wording.characters50, how: wording.characters50How, goal: 50, measure: known() },
    { id: 'characters-150', picture: 'dragon', name: wording.characters150, how: wording.characters150How, goal: 150, measure: known() },
  ],
  homework: {
    review: { onStep: true, onList: true },
    meaning: { onStep: true, onList: true, attributes: { players: '1' } },
    write: { onStep: true, onList: true },
    tones: { onStep: true, onList: true },
  },
  shortRound: { mode: 'meaning', pairs: '6' },
  askAloud: async (...wanted) => (await import('./learning/aloud.js')).chineseAloud(...wanted),
  lists: { kind: 'chinese', complete },
};
