import { expect } from '@open-wc/testing';
import { Driver } from '../support/driver.js';
import '../support/quiz.js';

describe('the keyboard', () => {
  let game;
  const answers = () => game.eventsNamed('game-answer').length;
  /** For presses that the test browser's US keyboard cannot make. */
  const simulate = (press) =>
    game.focused.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true, composed: true }));

  beforeEach(async () => (game = await Driver.play('<quiz-game no-save></quiz-game>')));

  it('counts a held key once', async () => {
    for (const command of [{ down: 'a' }, { down: 'a' }, { up: 'a' }]) await game.keys(command);
    expect(answers()).to.equal(1);
  });

  it('leaves shortcuts, dead keys and Shift alone', async () => {
    for (const command of [{ down: 'Control' }, { press: 'b' }, { up: 'Control' }, { press: 'Shift' }])
      await game.keys(command);
    simulate({ key: 'Dead' });
    simulate({ key: 'c', metaKey: true });
    expect(answers()).to.equal(0);
  });

  it('counts a character typed with AltGr, however the system reports it', () => {
    simulate({ key: '@', ctrlKey: true, altKey: true });
    simulate({ key: '@', modifierAltGraph: true });
    expect(answers()).to.equal(2);
  });

  it('hears nothing typed elsewhere on the page', async () => {
    game.element.parentNode.appendChild(document.createElement('input')).focus();
    await game.type('bbb');
    expect(answers()).to.equal(0);
  });

  it('walks the choices with the arrows, and says what happened', async () => {
    expect(game.announced).to.equal('Question 1.');
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await game.press(key);
    expect([game.focused.textContent, game.announced]).to.deep.equal(['b', 'Wrong.']);
  });

  it('pauses on Escape, with the focus on Resume', async () => {
    await game.press('Escape');
    expect(game.focused).to.equal(game.button('Resume'));
  });
});
