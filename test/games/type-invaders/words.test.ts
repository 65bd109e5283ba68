import { expect } from '@open-wc/testing';
import { rowsOf } from '../../../src/games/type-invaders/content/layouts.js';
import { loadWords } from '../../../src/games/type-invaders/content/words.js';

describe('Type Invaders words', () => {
  let words: string[];

  before(async () => {
    words = await loadWords();
  });

  it('has at least 1,150, and none twice', () => {
    expect(words.length).to.be.at.least(1150);
    expect(words.filter((word, index) => words.indexOf(word) !== index)).to.eql([]);
  });

  it('spells each with 2 to 10 small letters', () => {
    expect(words.filter((word) => !/^[a-z]{2,10}$/.test(word))).to.eql([]);
  });

  it('has plenty of short words, and some of every length', () => {
    expect(words.filter((word) => word.length <= 3).length).to.be.at.least(200);
    expect([...new Set(words.map((word) => word.length))]).to.have.members([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('has a word for every first letter', () => {
    expect([...new Set(words.map((word) => word[0]))]).to.have.members([...'abcdefghijklmnopqrstuvwxyz']);
  });

  // AZERTY is absent because its home row has no vowel.
  for (const [layout, fewest] of [
    ['uk', 25],
    ['dvorak', 100],
    ['colemak', 150],
  ] as const) {
    it(`has at least ${fewest} from the ${layout} home row`, () => {
      const homeRow = rowsOf(layout)[2]!.map(({ plain }) => plain);
      const typable = words.filter((word) => [...word].every((letter) => homeRow.includes(letter)));
      expect(typable.length).to.be.at.least(fewest);
    });
  }
});
