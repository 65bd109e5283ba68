import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { AFTER_ANSWER_MS, BETWEEN_PLAYS_MS, Quiz } from '../../src/shell/car-quiz/quiz.js';
import { dealHand, turnsFor } from '../../src/shell/car-quiz/turns.js';

const LINE_MS = 1000;
const THINK_MS = 5000;
const child = (name) => ({ id: name.toLowerCase(), name });
const question = (ask, more = {}) => ({ ask, answer: `${ask} answered.`, thinkMs: THINK_MS, ...more });
const TURNS = [
  { player: child('Mia'), question: question('One?') },
  { player: child('Omar'), question: question('Two?') },
];

describe('the car quiz', () => {
  let clock;
  beforeEach(() => (clock = sinon.useFakeTimers()));
  afterEach(() => clock.restore());

  function start(turns = TURNS, outcomes = []) {
    const heard = [];
    const mouth = {
      say: (line, until) =>
        new Promise((resolve) => {
          heard.push(`${line}`);
          setTimeout(resolve, LINE_MS, outcomes.shift() ?? 'said');
          until.addEventListener('abort', () => resolve('stopped'));
        }),
      play: async (clips) => void heard.push(...clips),
    };
    const voiceFailed = sinon.spy();
    const quiz = new Quiz(turns, () => {}, voiceFailed);
    quiz.continueWith(mouth);
    return { quiz, heard, mouth, voiceFailed };
  }

  it('asks, waits and answers, child by child, to a happy end with no tap', async () => {
    const { quiz, heard } = start();
    await clock.tickAsync(2 * LINE_MS + THINK_MS - 1);
    expect(heard[0]).to.include('for passengers only');
    expect(heard.slice(1)).to.deep.equal(['Mia, your turn. One?']);
    await clock.runAllAsync();
    expect(heard.slice(2)).to.deep.equal([
      'One? answered.',
      'Omar, your turn. Two?',
      'Two? answered.',
      'Well done, Mia and Omar! That was 2 questions.',
    ]);
    expect([quiz.stage, quiz.isRunning]).to.deep.equal(['ended', false]);
    expect(clock.now).to.equal(6 * LINE_MS + 2 * (THINK_MS + AFTER_ANSWER_MS));
  });

  it('pauses on a tap, and repeats the question on the next with all its time to think', async () => {
    const { quiz, heard } = start();
    await clock.tickAsync(2 * LINE_MS + 100);
    quiz.tap();
    await clock.runAllAsync();
    expect(heard).to.have.length(2);
    quiz.tap();
    await clock.tickAsync(LINE_MS + THINK_MS - 1);
    expect(heard.slice(1)).to.deep.equal(['Mia, your turn. One?', 'Mia, your turn. One?']);
  });

  it('skips and doubles nothing under a flurry of taps', async () => {
    const { quiz, heard } = start();
    for (let taps = 0; taps < 20; taps++) quiz.tap();
    await clock.runAllAsync();
    expect(heard.filter((line) => !line.startsWith('Welcome'))).to.have.length(5);
  });

  it('plays a recording twice before the time to think', async () => {
    const recording = { clips: ['mù'], written: 'mù' };
    const { quiz, heard } = start([{ player: child('Guest'), question: question('Hark?', { recording }) }]);
    await clock.tickAsync(2 * LINE_MS + BETWEEN_PLAYS_MS);
    expect([heard.slice(1), quiz.stage]).to.deep.equal([['Hark?', 'mù', 'mù'], 'thinking']);
  });

  it('waits for a tap when a line is not heard, and gives the voice up the second time', async () => {
    const { quiz, voiceFailed } = start(TURNS, ['said', 'unheard', 'unheard']);
    await clock.runAllAsync();
    expect([quiz.stage, quiz.isRunning, voiceFailed.called]).to.deep.equal(['asking', false, false]);
    quiz.tap();
    await clock.runAllAsync();
    expect([quiz.index, voiceFailed.called]).to.deep.equal([0, true]);
  });

  it('lets a passenger take over, a tap a step, and mark answers', async () => {
    const { quiz, heard } = start();
    await clock.tickAsync(2 * LINE_MS);
    quiz.continueWith(undefined);
    await clock.runAllAsync();
    const stages = [0, 1, 2, 3].map(() => {
      if (quiz.stage === 'answering') quiz.toggleMark();
      quiz.tap();
      return quiz.stage;
    });
    expect(stages).to.deep.equal(['answering', 'asking', 'answering', 'ended']);
    expect(heard).to.have.length(2);
    expect(`${quiz.farewell}`).to.include('You got 2 answers right!');
  });
});

describe('dealing the car quiz', () => {
  const subject = (name, most = Infinity) => ({
    askAloud: async (_, count) => Array.from({ length: Math.min(count, most) }, () => question(name)),
  });

  it('takes the subjects in turn, leaving out one that does not load', async () => {
    const broken = { askAloud: () => Promise.reject(new Error('offline')) };
    const { questions } = await dealHand(child('Mia'), [subject('sum'), broken, subject('word', 2)], 'a');
    expect(
      questions
        .slice(0, 6)
        .map(({ ask }) => ask)
        .join(' '),
    ).to.equal('sum word sum word sum sum');
  });

  it('goes round the children, with the same number for each', async () => {
    const order = async (names) =>
      turnsFor(await Promise.all([...names].map((name) => dealHand(child(name), [subject('sum')], 'a'))))
        .map(({ player }) => player.name)
        .join('');
    expect(await order('A')).to.equal('A'.repeat(12));
    expect(await order('AB')).to.equal('AB'.repeat(6));
    expect(await order('ABCDE')).to.equal('ABCDE'.repeat(3));
  });
});
