import { expect } from '@open-wc/testing';
import '../../../src/games/rocket-hangman/define.js';
import { Driver } from '../../support/driver.js';

async function slotsOnASmallPhone(word) {
  const game = await Driver.play(
    `<rocket-hangman no-save practise="${word}" style="width: 320px; height: 568px"></rocket-hangman>`,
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

describe('the Blast-Off set-up', () => {
  for (const size of ['width: 320px; height: 568px', 'width: 568px; height: 320px']) {
    it(`needs no scrolling at ${size}`, async () => {
      const game = await Driver.mount(`<rocket-hangman no-save style="${size}"></rocket-hangman>`);
      const [setup] = game.all('.setup');
      for (const animation of game.all('.panel')[0].getAnimations()) animation.finish();
      expect(setup.scrollHeight).to.equal(setup.clientHeight);
      expect(setup.scrollWidth).to.equal(setup.clientWidth);
    });
  }
});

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
