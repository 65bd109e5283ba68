import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../src/games/rocket-hangman/define.js';
import { classic } from '../../../src/games/rocket-hangman/modes/classic.js';
import { Driver } from '../../support/driver.js';

async function slotsOnASmallPhone(word) {
  sinon.stub(classic, 'prepare').returns({ lists: { easy: [{ word, clue: '' }] }, level: 'easy' });
  const game = await Driver.play(
    '<rocket-hangman no-save style="width: 320px; height: 568px"></rocket-hangman>',
  );
  const { left, right, bottom } = game.element.getBoundingClientRect();
  for (const box of game.all('.slot, .key').map((element) => element.getBoundingClientRect())) {
    expect(box.left).to.be.at.least(left);
    expect(box.right).to.be.at.most(right);
    expect(box.bottom).to.be.at.most(bottom);
    expect(box.width).to.be.at.least(14);
  }
  return game.all('.word').map((part) => [...part.children].map((slot) => slot.offsetTop));
}

describe('a long Blast-Off word at 320 px', () => {
  for (const phrase of [
    'internationalisation',
    'International Space Station',
    'the quick brown fox jumps over a lazy dog',
  ]) {
    it(`fits "${phrase}", breaking only between words`, async () => {
      for (const tops of await slotsOnASmallPhone(phrase)) expect(new Set(tops).size).to.equal(1);
    });
  }

  it('breaks a single word of 40 letters rather than shrink it past reading', async () => {
    const [tops] = await slotsOnASmallPhone('w'.repeat(40));
    expect(new Set(tops).size).to.equal(2);
  });
});
