import { expect } from '@open-wc/testing';
import { Driver, newPlayer } from '../support/driver.js';
import '../support/quiz.js';

describe('options', () => {
  it('take an attribute over a saved setting, and that over the default', async () => {
    const player = newPlayer();
    const first = await Driver.mount(`<quiz-game player="${player}"></quiz-game>`);
    expect(first.element.level).to.equal('easy');
    await first.click(first.button('Medium'));
    expect((await Driver.mount(`<quiz-game player="${player}"></quiz-game>`)).element.level).to.equal(
      'medium',
    );
    const fixed = await Driver.mount(`<quiz-game player="${player}" level="hard"></quiz-game>`);
    expect(fixed.element.level).to.equal('hard');
    expect(fixed.button('Medium')).to.be.undefined;
  });

  it('forgive case and spaces, and never rewrite an attribute', async () => {
    const { element, events } = await Driver.mount(
      '<quiz-game no-save level=" HARD " tables=" 3,  1 " extra-time></quiz-game>',
    );
    expect(element).to.include({ level: 'hard', tables: '1 3', extraTime: true });
    expect(element.getAttribute('level')).to.equal(' HARD ');
    expect(events).to.be.empty;
  });

  it('fall back from an invalid value, naming it and what is allowed', async () => {
    const { element, events } = await Driver.mount('<quiz-game no-save tables="0 99 x"></quiz-game>');
    expect(element.tables).to.equal('1 2');
    expect(events).to.have.length(1);
    expect(events[0]).to.include({
      code: 'invalid-attribute',
      message:
        'tables="0 99 x" is not allowed, so the default is used. Use numbers from 1 to 3, separated by spaces.',
    });
  });

  it('never let a saved choice cancel an attribute', async () => {
    const player = newPlayer();
    const first = await Driver.mount(`<quiz-game player="${player}"></quiz-game>`);
    await first.click(first.button('Medium'));
    const fixed = await Driver.mount(`<quiz-game player="${player}" extra-time></quiz-game>`);
    expect(fixed.element.level).to.equal('easy');
    expect(['Medium', 'Hard'].map((name) => Boolean(fixed.button(name)))).to.deep.equal([false, true]);
  });

  it('apply from the next round', async () => {
    const game = await Driver.play('<quiz-game no-save></quiz-game>');
    game.element.level = 'hard';
    await game.wait(0);
    expect(game.prompt).to.match(/^easy/);
    await game.element.start();
    await game.wait(0);
    expect(game.prompt).to.match(/^hard/);
  });

  it('keep a best for each set of options', async () => {
    const game = await Driver.mount('<quiz-game no-save></quiz-game>');
    for (const [level, answers] of [
      ['easy', 'aaa'],
      ['hard', 'abb'],
      ['easy', 'aab'],
    ]) {
      game.element.level = level;
      await game.element.start();
      await game.wait(0);
      game.element.focus();
      await game.type(answers);
    }
    expect(game.eventsNamed('game-end').map(({ personalBest }) => personalBest)).to.deep.equal([
      true,
      true,
      false,
    ]);
  });

  it('give the same round for the same seed', async () => {
    const prompts = [];
    for (const seed of ['Monday', ' monday', 'Tuesday']) {
      prompts.push((await Driver.play(`<quiz-game no-save seed="${seed}"></quiz-game>`)).prompt);
    }
    expect(prompts[0]).to.equal(prompts[1]).and.not.equal(prompts[2]);
  });

  it('always keep one number of a list chosen', async () => {
    const game = await Driver.mount('<quiz-game no-save></quiz-game>');
    for (const name of ['Options', '1', '2']) await game.click(game.button(name));
    expect(game.element.tables).to.equal('2');
  });
});
