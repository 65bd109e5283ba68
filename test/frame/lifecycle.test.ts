import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { Driver, newPlayer } from '../support/driver.js';
import { quiz } from '../support/quiz.js';

const QUIZ = '<quiz-game no-save></quiz-game>';

describe('a round in an element', () => {
  it('tells the page of its start, each answer and its end', async () => {
    const game = await Driver.play(QUIZ);
    await game.wait(200);
    await game.type('aab');
    const [{ roundId }] = game.events;
    const from = { game: 'quiz-game', player: 'guest' };
    expect(game.events).to.deep.equal([
      { name: 'game-start', ...from, roundId },
      { name: 'game-answer', ...from, item: 'q0', correct: true, ms: 200 },
      { name: 'game-answer', ...from, item: 'q1', correct: true, ms: 0 },
      { name: 'game-answer', ...from, item: 'q2', correct: false, ms: 0 },
      {
        name: 'game-end',
        ...from,
        roundId,
        outcome: 'lost',
        score: 2,
        scoreUnit: 'points',
        personalBest: true,
        durationMs: 200,
      },
    ]);
  });

  it('starts straight after createElement and append, without taking the focus', async () => {
    const host = await Driver.mount('<div></div>');
    const element = Object.assign(document.createElement('quiz-game'), { noSave: true });
    host.element.append(element);
    element.start();
    await element.updateComplete;
    expect(element.phase).to.equal('playing');
    expect(document.activeElement).to.equal(document.body);
  });

  it('pauses when the page is hidden, and its clock stands still', async () => {
    const game = await Driver.play(QUIZ);
    sinon.stub(Document.prototype, 'hidden').get(() => true);
    document.dispatchEvent(new Event('visibilitychange'));
    await game.wait(10_000);
    expect(game.phase).to.equal('paused');
    await game.press('Enter');
    await game.wait(2999);
    expect(game.phase).to.equal('playing');
    await game.wait(1);
    expect(game.phase).to.equal('result');
  });

  it('comes back paused in a new element, for its owner and its attributes only', async () => {
    const player = newPlayer();
    const first = await Driver.play(`<quiz-game player="${player}"></quiz-game>`);
    await first.press('a');
    first.element.remove();
    expect((await Driver.mount(`<quiz-game player="${player}" level="hard"></quiz-game>`)).phase).to.equal(
      'setup',
    );
    const second = await Driver.mount(`<quiz-game player="${newPlayer()}"></quiz-game>`);
    expect(second.phase).to.equal('setup');
    second.element.player = player;
    await second.element.updateComplete;
    expect([second.phase, second.prompt]).to.deep.equal(['paused', first.prompt]);
  });

  it('plays beside another of its kind, each hearing only its own keys', async () => {
    const [first, second] = [await Driver.play(QUIZ), await Driver.play(QUIZ)];
    await second.type('aaa');
    expect([first.phase, first.eventsNamed('game-answer').length, second.phase]).to.deep.equal([
      'playing',
      0,
      'result',
    ]);
  });

  it('leaves no listener on the page once it is removed', async () => {
    const spies = [document, window].map((target) => sinon.spy(target, 'addEventListener'));
    (await Driver.play(QUIZ)).element.remove();
    const added = spies.flatMap((spy) => spy.args);
    expect(added).to.not.be.empty;
    expect(added.filter(([, , options]) => !options?.signal?.aborted)).to.be.empty;
  });

  it('forgets a round that was given up', async () => {
    const markup = `<quiz-game player="${newPlayer()}"></quiz-game>`;
    (await Driver.play(markup)).element.reset();
    expect((await Driver.mount(markup)).phase).to.equal('setup');
  });

  it('keeps playing when it is moved, and leaves no timer when it is removed', async () => {
    const game = await Driver.play(QUIZ);
    game.element.parentNode.prepend(document.createElement('p'), game.element);
    await game.wait(1000);
    expect([game.phase, game.prompt.at(-1)]).to.deep.equal(['playing', '1']);
    const timers = setTimeout.clock.countTimers();
    game.element.remove();
    await game.wait(0);
    expect([game.phase, setTimeout.clock.countTimers()]).to.deep.equal(['paused', timers - 1]);
  });

  it('ignores a tap that lands just as the result appears', async () => {
    const game = await Driver.play(QUIZ);
    await game.type('aaa');
    await game.press('Enter');
    expect(game.phase).to.equal('result');
    await game.wait(400);
    await game.press('Enter');
    expect(game.phase).to.equal('playing');
  });

  it('offers another try when content does not load', async () => {
    sinon.stub(quiz.modes.classic, 'prepare').onFirstCall().rejects();
    const game = await Driver.play(QUIZ);
    expect(game.events.map(({ code }) => code)).to.deep.equal(['load-failed']);
    expect(game.text('.notice')).to.contain('try again');
    await game.click(game.button('Play'));
    expect([game.phase, game.text('.notice')]).to.deep.equal(['playing', undefined]);
  });

  it('lets a guest sign the scoreboard, as text', async () => {
    const game = await Driver.play(QUIZ);
    await game.type('aaa');
    await game.wait(400);
    await game.click(game.all('.scores input')[0]);
    await game.type('<b>Jo');
    await game.click(game.button('Change game'));
    await game.click(game.button('Best scores'));
    expect(game.text('.scores bdi')).to.equal('<b>Jo');
  });

  it('touches no storage under no-save', async () => {
    const uses = [sinon.spy(indexedDB, 'open'), sinon.spy(IDBDatabase.prototype, 'transaction')];
    await (await Driver.play(QUIZ)).type('aaa');
    expect(uses.map(({ called }) => called)).to.deep.equal([false, false]);
  });
});
