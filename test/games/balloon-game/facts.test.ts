import { expect } from '@open-wc/testing';
import { STRANGER } from '../../../src/core/mastery.js';
import { Random } from '../../../src/core/random.js';
import { choicesFor } from '../../../src/games/balloon-game/rules/choices.js';
import { classicRules } from '../../../src/games/balloon-game/rules/classic.js';
import {
  answerTo,
  factOf,
  factsIn,
  itemOf,
  numbersFrom,
  TABLES,
} from '../../../src/games/balloon-game/rules/facts.js';
import { poolFor } from '../../../src/games/balloon-game/rules/pool.js';
import { ask } from '../../../src/games/balloon-game/rules/question.js';
import { slipsFor } from '../../../src/games/balloon-game/rules/wrong-answers.js';

const TABLE_CHOICES = [[2, 5, 10], TABLES, ...TABLES.map((table) => [table])];
const RANGES = [
  ...['multiply', 'divide'].flatMap((operation) =>
    TABLE_CHOICES.map((tables) => ({ operation, tables, upTo: 10 })),
  ),
  ...['add', 'subtract'].flatMap((operation) =>
    [10, 20, 50, 100].map((upTo) => ({ operation, tables: [], upTo })),
  ),
];
const ADD_TO_10 = { operation: 'add', tables: [], upTo: 10 };

/** Written from the rules of the game, apart from the code under test. */
function expectedAnswers({ operation, tables, upTo }) {
  const answers = new Map();
  for (const a of numbersFrom(0, 144)) {
    for (const b of numbersFrom(0, 100)) {
      const inTable = (times, table) =>
        tables.includes(table) && Number.isInteger(times) && times >= 1 && times <= 12;
      if (operation === 'multiply' && (inTable(a, b) || inTable(b, a))) answers.set(`${a}×${b}`, a * b);
      if (operation === 'divide' && inTable(a / b, b)) answers.set(`${a}÷${b}`, a / b);
      if (operation === 'add' && a + b <= upTo) answers.set(`${a}+${b}`, a + b);
      if (operation === 'subtract' && a <= upTo && b <= a) answers.set(`${a}−${b}`, a - b);
    }
  }
  return answers;
}

const itemsOfRound = (range, random, learner = STRANGER) =>
  classicRules.start({ ...range, level: 'easy', questions: 10 }, random, learner).plan.items;

describe('Balloon Pop facts', () => {
  for (const range of RANGES) {
    describe(`${range.operation} ${range.tables.join(' ') || `to ${range.upTo}`}`, () => {
      const answers = expectedAnswers(range);

      it('reaches every fact in range, and no other', () => {
        const keepsEveryNought = { fraction: () => 0 };
        const pool = poolFor(range, STRANGER, keepsEveryNought);
        expect(pool.filter((item) => !answers.has(item))).to.deep.equal([]);
        expect(new Set(pool).size).to.equal(answers.size);
      });

      it('gives each fact six distinct whole numbers, none negative and one right', () => {
        const random = Random.fromSeed('choices');
        const faulty = [...answers].filter(([item, answer]) => {
          const { choices } = ask([item], 0, 0, random);
          const areWhole = choices.every((value) => Number.isInteger(value) && value >= 0);
          return !(
            choices.length === 6 &&
            new Set(choices).size === 6 &&
            areWhole &&
            choices.includes(answer)
          );
        });
        expect(faulty).to.deep.equal([]);
      });

      it('lets no size and no position win more than a quarter of the time', () => {
        const random = Random.fromSeed('fairness');
        const wins = { size: [0, 0, 0, 0, 0, 0], position: [0, 0, 0, 0, 0, 0] };
        const rounds = 60;
        for (let round = 0; round < rounds; round++) {
          const items = itemsOfRound(range, random);
          items.forEach((item, index) => {
            const { choices } = ask(items, index, 0, random);
            wins.size[choices.filter((value) => value < answers.get(item)).length]++;
            wins.position[choices.indexOf(answers.get(item))]++;
          });
        }
        expect(Math.max(...wins.size, ...wins.position) / (rounds * 10)).to.be.at.most(0.25);
      });
    });
  }

  it('keeps facts with a nought to about one a round', () => {
    const random = Random.fromSeed('noughts');
    const items = numbersFrom(1, 100).flatMap(() => itemsOfRound(ADD_TO_10, random));
    expect(items.filter((item) => /\b0/.test(item)).length / items.length).to.be.within(0.03, 0.13);
  });

  it('always keeps a nought fact that was missed', () => {
    const learner = { ...STRANGER, memories: new Map([['4+0', { streak: 0 }]]) };
    const random = Random.fromSeed('missed');
    for (let round = 0; round < 20; round++) expect(poolFor(ADD_TO_10, learner, random)).to.include('4+0');
  });

  it('asks facts named for practice, even outside the range', () => {
    const items = itemsOfRound(ADD_TO_10, Random.fromSeed('practise'), {
      ...STRANGER,
      practise: ['7×8', '56÷7', '3−9'],
    });
    expect(items).to.include.members(['7×8', '56÷7']).and.not.include('3−9');
  });

  it('reads back its own ids and no others', () => {
    expect(factsIn(ADD_TO_10).map(itemOf).map(factOf)).to.deep.equal(factsIn(ADD_TO_10));
    expect(
      ['7÷2', '7÷0', '0÷0', '3−9', '13×2', '07+1', '99+2', '7x8', '7 × 8', '山', ''].filter(factOf),
    ).to.deep.equal([]);
  });

  it('offers the slips that children make', () => {
    const slips = (item) => slipsFor(factOf(item)).map(({ value }) => value);
    expect(slips('7×8')).to.include.members([48, 49, 63, 64, 55, 66, 15]);
    expect(slips('42−17')).to.include.members([24, 26, 15, 35, 59]);
    expect(Math.max(...slips('2+1'))).to.be.below(10);
  });

  it('prefers a neighbouring fact to a number that is merely near', () => {
    const fact = factOf('7×8');
    const random = Random.fromSeed('believable');
    const shown = numbersFrom(1, 200).flatMap(() => choicesFor(fact, [answerTo(fact)], random));
    const times = (value) => shown.filter((other) => other === value).length;
    expect(times(63)).to.be.above(3 * times(59));
  });
});
