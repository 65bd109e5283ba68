import { answerTo, factOf, SIGNS } from '../../games/balloon-game/rules/facts.js';
import { cardsOf } from '../../games/pictogram-deck/content/sets.js';
import { rowsOf, type LayoutId } from '../../games/type-invaders/content/layouts.js';

export interface Question {
  ask: string;
  /** Null when any answer is right. */
  answer: string | null;
}

/** How to speak of one game's items. */
export interface Topic {
  game: string;
  unit: string;
  questionOn(item: string, layout: LayoutId): Question | null;
}

function onSum(item: string): Question | null {
  const fact = factOf(item);
  return (
    fact && {
      ask: `What is ${fact.left} ${SIGNS[fact.operation]} ${fact.right}?`,
      answer: `${answerTo(fact)}`,
    }
  );
}

function onWord(word: string): Question {
  const letters = [...new Intl.Segmenter().segment(word)].map(({ segment }) => segment);
  return { ask: `How do you spell “${word}”?`, answer: letters.join('-').replaceAll('- -', ' ') };
}

function onCharacter(item: string): Question | null {
  const card = cardsOf('random').find(({ character }) => character === item);
  return card ? { ask: `What does ${item} (${card.pinyin}) mean?`, answer: card.meaning } : null;
}

/** Only letters and digits, whose neighbours are the same on a phone and on a real keyboard. */
function onKey(item: string, layout: LayoutId): Question | null {
  const key = item.toUpperCase();
  const rows = rowsOf(layout).map((row) =>
    row.map(({ plain }) => plain.toUpperCase()).filter((name) => /^[A-Z\d]$/.test(name)),
  );
  const row = rows.find((names) => names.includes(key)) ?? [];
  const [left, right] = [row[row.indexOf(key) - 1], row[row.indexOf(key) + 1]];
  const answer = right ?? left;
  return answer
    ? { ask: `On a keyboard, what is just ${right ? 'right' : 'left'} of ${key}?`, answer }
    : null;
}

/** Those that make the best questions come first. */
export const topics: readonly Topic[] = [
  { game: 'balloon-game', unit: 'sums', questionOn: onSum },
  { game: 'rocket-hangman', unit: 'words', questionOn: onWord },
  { game: 'pictogram-deck', unit: 'characters', questionOn: onCharacter },
  { game: 'type-invaders', unit: 'keys', questionOn: onKey },
];
