import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { charactersFor } from '../../../src/games/type-invaders/content/characters.js';
import layouts from '../../../src/games/type-invaders/content/layouts.json';
import '../../../src/games/type-invaders/define.js';
import { Driver } from '../../support/driver.js';

const COUNTDOWN_MS = 2400;
const FINALE_MS = 1800;

class Pilot extends Driver {
  static async launch(attributes = '') {
    const game = await this.play(
      `<type-invaders no-save mode="classic" seed="a" ${attributes}></type-invaders>`,
    );
    await game.wait(COUNTDOWN_MS);
    return game;
  }

  get answers() {
    return this.eventsNamed('game-answer').map(({ correct }) => correct);
  }

  box(selector) {
    return this.all(selector)[0].getBoundingClientRect();
  }

  key(face) {
    return this.choices.find((choice) => choice.textContent.trim() === face);
  }

  /** The test browser has no touch screen, so events stand in for a finger landing and for Caps Lock. */
  async send(target, event) {
    target.dispatchEvent(event);
    await this.element.updateComplete;
  }

  touch(target, { x, y } = target.getBoundingClientRect()) {
    const finger = { pointerType: 'touch', clientX: x, clientY: y, bubbles: true, composed: true };
    return this.send(target, new PointerEvent('pointerdown', finger));
  }
}

async function launchByTouch(attributes) {
  const game = await Pilot.launch(attributes);
  await game.touch(game.all('.field')[0]);
  return game;
}

describe('<type-invaders>', () => {
  it('is won with real keys at the hard level', async () => {
    const game = await Pilot.launch('level="hard"');
    for (let key = 0; key < 40; key++) await game.type(game.prompt);
    await game.wait(FINALE_MS);
    expect(game.eventsNamed('game-end')[0]).to.include({ outcome: 'won', score: 40 });
  });

  it('ends after five wrong keys and shows the key that was wanted', async () => {
    const game = await Pilot.launch();
    const wanted = game.prompt;
    await game.type('!!!!!');
    await game.wait(FINALE_MS);
    expect(game.phase).to.equal('result');
    expect(game.text('.standing')).to.contain(` ${wanted}. Have another go`);
    expect(game.text('.report kbd')).to.equal(wanted);
  });

  it('charges nothing for Shift, the space bar or Backspace', async () => {
    const game = await Pilot.launch();
    for (const key of ['Shift', ' ', 'Backspace']) await game.press(key);
    expect(game.answers).to.eql([]);
    expect(game.phase).to.equal('playing');
  });

  it('warns of Caps Lock until it is off', async () => {
    const game = await Pilot.launch();
    await game.send(
      game.focused,
      new KeyboardEvent('keydown', { key: 'Q', modifierCapsLock: true, bubbles: true, composed: true }),
    );
    expect(game.text('.warning')).to.equal('Caps Lock is on');
    await game.type(game.prompt);
    expect(game.all('.warning')).to.have.length(0);
  });

  it('counts in after a pause', async () => {
    const game = await Pilot.launch();
    const wanted = game.prompt;
    game.element.pause();
    game.element.resume();
    await game.wait(0);
    expect([game.text('.count'), game.prompt]).to.eql(['3', undefined]);
    await game.wait(COUNTDOWN_MS);
    expect(game.prompt).to.equal(wanted);
  });

  it('has its UFO explain the chosen level', async () => {
    const game = await Pilot.mount('<type-invaders no-save mode="classic" level="medium"></type-invaders>');
    expect(game.text('.speech')).to.contain('Capitals');
  });

  describe('the drawn keyboard', () => {
    it('appears for touch and gives way to a real key, leaving the action the full width', async () => {
      const game = await launchByTouch();
      expect(game.choices).to.have.length(40);
      await game.type(game.prompt);
      expect(game.choices).to.have.length(0);
      expect(game.box('.field').width).to.be.above(game.box('.board').width * 0.9);
    });

    for (const layout of Object.keys(layouts)) {
      it(`offers every character of every level on ${layout}`, async () => {
        for (const level of ['easy', 'medium', 'hard']) {
          const game = await launchByTouch(`level="${level}" layout="${layout}"`);
          const faces = () => game.choices.map((choice) => choice.textContent.trim());
          const plain = faces();
          if (level !== 'easy') await game.touch(game.button('Shift'));
          expect([...plain, ...faces()]).to.include.members(charactersFor(level, layout));
          game.element.remove();
        }
      });
    }

    it('wins with thumbs that never lift', async () => {
      const game = await launchByTouch('level="hard"');
      for (let key = 0; key < 40; key++) {
        if (!game.key(game.prompt)) await game.touch(game.button('Shift'));
        await game.touch(game.key(game.prompt));
      }
      expect(game.answers).to.eql(Array(40).fill(true));
    });

    it('keeps the browser from taking two thumbs for a pinch', async () => {
      const game = await launchByTouch();
      expect(game.all('.hand').map((hand) => getComputedStyle(hand).touchAction)).to.eql(['none', 'none']);
    });

    it('forgives a near miss, but not the middle of the next key', async () => {
      const game = await launchByTouch();
      const wanted = game.key(game.prompt);
      const neighbour = wanted.nextElementSibling ?? wanted.previousElementSibling;
      const side = wanted.nextElementSibling ? 1 : -1;
      const { x, y, width, height } = wanted.getBoundingClientRect();
      const offCentre = (keys) => ({ x: x + width / 2 + side * keys * width, y: y + height / 2 });
      await game.touch(neighbour, offCentre(1));
      await game.touch(neighbour, offCentre(0.7));
      expect(game.answers).to.eql([false, true]);
    });

    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      it(`fits beside the action at ${width} × ${height}`, async () => {
        await setViewport({ width: 900, height: 700 });
        const game = await launchByTouch('level="hard" layout="uk"');
        Object.assign(game.element.style, { width: `${width}px`, height: `${height}px` });
        const [field, board] = [game.box('.field'), game.box('.board')];
        expect(field.height).to.be.above(250);
        for (const key of game.choices.map((choice) => choice.getBoundingClientRect())) {
          expect(key.top >= field.bottom || key.right <= field.left || key.left >= field.right).to.equal(
            true,
          );
          expect(key.left >= board.left && key.right <= board.right && key.bottom <= board.bottom).to.equal(
            true,
          );
        }
      });
    }
  });
});
