import { expect } from '@open-wc/testing';
import { remember } from '../../src/core/scheduler.js';
import { loadItemNames } from '../../src/shell/courses.js';
import { setOff } from '../../src/shell/trip/planner.js';
import { newsOf } from '../../src/shell/trip/postcard-news.js';
import { wrap } from '../../src/shell/trip/postcard-pen.js';

const right = (...items) => items.map((item) => ({ item, right: 1, wrong: 0, ms: 900 }));
const wrong = (item) => [{ item, right: 0, wrong: 1, ms: 0 }];

/** One child's news, given the practice in each round before, during and after the journey. */
function newsAfter(game, during, { before = [], after = [], settings = [] } = {}) {
  const items = [...before, ...during, ...after].reduce(
    (memories, practice, at) => remember(memories, practice, at),
    [],
  );
  const rounds = during.map((practice, index) => ({ game, practice, endedAt: before.length + index }));
  const turns = rounds.map((_, index) => ({ player: 'ada', game, roundId: `r${index}`, activeMs: 60_000 }));
  const skipped = { player: 'ada', game: '', roundId: '', activeMs: 0 };
  const journey = { ...setOff(['ada'], [game], 15, 0), turns: [...turns, skipped] };
  return newsOf(
    journey,
    [{ player: { id: 'ada', name: 'Ada' }, rounds, memories: [{ game, items }], settings }],
    'en-GB',
  ).children[0];
}

describe('the postcard', () => {
  before(loadItemNames);

  it('tells what was practised and learned, and asks about what was learned', () => {
    const news = newsAfter('balloon-game', [right('2×2', '3×3', '7×8', '4×4', '5×5')], {
      before: [right('2×2'), right('2×2', '7×8')],
    });
    expect(news).to.include({
      stars: 2,
      practised: '5 sums: 2×2, 3×3, 7×8, 4×4 and 1 more',
      learned: '1 sum: 7×8',
    });
    expect(news.question).to.eql({ ask: 'What is 7 × 8?', answer: '56' });
  });

  it('counts a whole skill as a skill, and not as one sum', () => {
    const practised = (...items) => newsAfter('balloon-game', [right(...items)]).practised;
    expect(practised('fractions:add')).to.match(/^1 maths skill: /);
    expect(practised('7×8', 'fractions:add', 'money:prices')).to.match(/^1 sum and 2 maths skills: 7×8, /);
  });

  it('takes no credit for what was known before a slip, or learned afterwards', () => {
    const twice = [right('7×8'), right('7×8')];
    expect(newsAfter('balloon-game', [wrong('7×8'), ...twice]).learned).to.equal('1 sum: 7×8');
    expect(newsAfter('balloon-game', [wrong('7×8'), ...twice], { before: twice }).learned).to.equal('');
    expect(newsAfter('balloon-game', [wrong('7×8')], { after: twice }).learned).to.equal('');
    expect(
      newsAfter('balloon-game', [right('2×2')], { before: [right('7×8')], after: [right('7×8')] }).learned,
    ).to.equal('');
  });

  it('counts a tapped key and a typed key as one', () => {
    const news = newsAfter('type-invaders', [right('tap:p'), right('tap:p'), right('p')]);
    expect(news).to.include({ practised: '1 key: p', learned: '1 key: p' });
    expect(news.question).to.eql({ ask: 'On a keyboard, what is just left of P?', answer: 'O' });
  });

  it('asks about words and characters', () => {
    expect(newsAfter('rocket-hangman', [right('ice cream')]).question.answer).to.equal('i-c-e c-r-e-a-m');
    expect(newsAfter('pictogram-deck', [right('山')]).question.answer).to.equal('mountain');
  });

  it('keeps a word’s capital', () => {
    const news = newsAfter('rocket-hangman', [right('i')]);
    expect(news.practised).to.equal('1 word: I');
    expect(news.question.answer).to.equal('I');
  });

  it('asks about a key on the child’s own layout', () => {
    const settings = [{ game: 'type-invaders', options: { layout: 'azerty' } }];
    expect(newsAfter('type-invaders', [right('a')], { settings }).question.answer).to.equal('Z');
  });

  it('claims nothing for a child who played only Simon, or not at all', () => {
    const [simon, asleep] = [newsAfter('simon-board', [[], []]), newsAfter('simon-board', [])];
    expect(simon).to.include({ played: 'Played 2 rounds of Simon.', practised: '', learned: '' });
    expect(asleep).to.include({ played: 'Came along for the ride.', stars: 0, practised: '' });
    expect(simon.question.answer).to.equal(null);
  });

  it('wraps at spaces, or between whole letters', () => {
    const fits = (line) => line.length <= 5;
    expect(wrap('ab cd ef\ng', fits)).to.eql(['ab cd', 'ef', 'g']);
    expect(wrap('Jo-Anne', fits)).to.eql(['Jo-', 'Anne']);
    expect(wrap('🦊🦊🦊', fits)).to.eql(['🦊🦊', '🦊']);
  });
});
