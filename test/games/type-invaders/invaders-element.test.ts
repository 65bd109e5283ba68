import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import layouts from '../../../src/games/type-invaders/content/layouts.json';
import '../../../src/games/type-invaders/define.js';
import { Driver } from '../../support/driver.js';

const SIZES = [
  [320, 568],
  [568, 320],
  [1440, 900],
];
const CROWD = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}m`).join();

class Gunner extends Driver {
  static async launch(attributes = '') {
    const game = await this.mount(`<type-invaders no-save seed="a" ${attributes}></type-invaders>`);
    await game.element.start();
    await game.wait(2400);
    game.all('.board')[0].focus();
    return game;
  }

  get answers() {
    return this.eventsNamed('game-answer').map(({ correct }) => correct);
  }

  touch(target, { x, y } = target.getBoundingClientRect()) {
    const finger = { pointerType: 'touch', clientX: x, clientY: y, bubbles: true, composed: true };
    target.dispatchEvent(new PointerEvent('pointerdown', finger));
    return this.element.updateComplete;
  }

  key(face) {
    return this.choices.find((choice) => choice.textContent.trim() === face);
  }

  /** Types whole words at twenty keys a second. */
  async rattle(words) {
    for (let word = 0; word < words; word++) {
      for (const character of this.prompt) {
        await this.wait(50);
        await this.type(character);
      }
    }
  }

  expectLabelsApart() {
    for (const [width, height] of SIZES) {
      Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
      for (const animation of this.element.shadowRoot.getAnimations()) animation.cancel();
      const sky = this.all('.sky')[0].getBoundingClientRect();
      const boxes = this.all('.raider .tag').map((tag) => tag.getBoundingClientRect());
      const meet = (one, other) =>
        one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
      for (const box of boxes) {
        expect(boxes.filter((other) => meet(box, other))).to.have.length(1);
        expect(box.left >= sky.left && box.right <= sky.right && box.top >= sky.top).to.equal(true);
      }
    }
  }
}

describe('<type-invaders> in its default mode', () => {
  before(() => setViewport({ width: 900, height: 700 }));

  it('starts with letters, and reports on a round that is left to end', async () => {
    const game = await Gunner.launch();
    expect(game.prompt).to.match(/^[a-z]$/);
    await game.type(game.prompt);
    await game.wait(180_000);
    expect(game.eventsNamed('game-end')[0]).to.include({ outcome: 'lost', score: 1 });
    expect(game.text('.report')).to.contain('100%');
  });

  it('loses none of twenty keys a second, and keeps twenty labels apart', async () => {
    const game = await Gunner.launch(`words="${CROWD}"`);
    await game.rattle(20);
    expect(game.answers).to.eql(Array(40).fill(true));
    for (let beat = 0; beat < 100 && game.all('.raider').length < 20; beat++) await game.wait(500);
    expect(game.all('.raider')).to.have.length(20);
    game.expectLabelsApart();
    await game.touch(game.all('.field')[0]);
    game.expectLabelsApart();
  });

  it('fits a word of 40 characters on a small phone', async () => {
    const game = await Gunner.launch(`words="${'W'.repeat(40)}"`);
    game.expectLabelsApart();
    Object.assign(game.element.style, { width: '320px', height: '568px' });
    expect(parseFloat(getComputedStyle(game.all('.tag')[0]).fontSize)).to.be.at.least(16);
  });

  it('plays its own words when a list has nothing to type', async () => {
    expect((await Gunner.launch('words="猫,!!"')).prompt).to.match(/^[a-z]$/);
  });

  it('can be played by touch on every layout, with no Shift', async () => {
    const word = 'abcdefghijklmnopqrstuvwxyz0123456789';
    for (const layout of Object.keys(layouts)) {
      const game = await Gunner.launch(`layout="${layout}" words="${word.toUpperCase()}"`);
      await game.touch(game.all('.field')[0]);
      for (const character of word) await game.touch(game.key(character), { x: -99, y: -99 });
      expect(game.answers).to.eql(Array(word.length).fill(true));
      game.element.remove();
    }
  });

  it('does not take a touch on one invader’s key for a near miss at another’s', async () => {
    const game = await Gunner.launch('words="fa,go"');
    await game.touch(game.all('.field')[0]);
    const other = game.prompt === 'fa' ? 'go' : 'fa';
    await game.touch(game.key(other[0]), game.key(game.prompt[0]).getBoundingClientRect());
    expect(game.text('.locked .tag')).to.equal(other);
  });
});
