import { expect, fixture, html } from '@open-wc/testing';
import { rememberAll } from '../../src/core/scheduler.js';
import { chart as factsChart } from '../../src/games/balloon-game/learning/chart.js';
import { bestScores } from '../../src/games/simon-board/learning.js';
import { typingSpeeds } from '../../src/games/type-invaders/learning/chart.js';
import { ready } from '../../src/shell/courses.js';
import { knownCard } from '../../src/shell/progress/cards.js';
import { whatComesNext, whatIsHard, whatWasLearnt } from '../../src/shell/progress/glance.js';
import { practiseNext } from '../../src/shell/progress/practise-next.js';
import { roundRecord } from '../support/records.js';

before(() => ready);

const day = (number) => new Date(2026, 0, number, 12).getTime();
const memory = (item, streak = 0, changes = {}) => ({
  item,
  streak,
  accuracy: 0.5,
  lastMet: day(1),
  due: day(9),
  ...changes,
});
const suggest = (games, lists) =>
  practiseNext(
    Object.entries(games).map(([game, items]) => ({ player: 'ada', game, items })),
    [],
    day(5),
    lists,
  );
const itemsOf = (games) => suggest(games).map(({ item }) => item);

describe('what to practise next', () => {
  it('is a miss, then what is due, then what is half learnt, and never what is known', () => {
    const facts = [memory('2×2', 2), memory('3×3', 1), memory('4×4', 2, { due: day(2) }), memory('5×5')];
    expect(itemsOf({ 'balloon-game': facts })).to.eql(['5×5', '4×4', '3×3']);
    expect(itemsOf({ 'balloon-game': facts.slice(0, 1) })).to.eql([]);
  });

  it('takes the weakest of each game before a second from any', () => {
    const facts = [0.3, 0.1, 0.2].map((accuracy, index) => memory(`7×${index + 1}`, 0, { accuracy }));
    expect(itemsOf({ 'balloon-game': facts, 'rocket-hangman': [memory('moon')] })).to.eql([
      '7×2',
      'moon',
      '7×3',
    ]);
  });

  it('gives a key the lowest level that has it', () => {
    const keys = suggest({ 'type-invaders': ['q', 'Q', ','].map((key) => memory(key)) });
    expect(keys.map(({ attributes }) => attributes.level)).to.eql(['easy', 'medium', 'hard']);
  });

  it('suggests a key that was missed by touch, and a key once', () => {
    expect(itemsOf({ 'type-invaders': ['tap:q', 'tap:w', 'w'].map((key) => memory(key)) })).to.eql([
      'q',
      'w',
    ]);
  });

  it('suggests any word, in the mode that can play it', () => {
    const [{ attributes }] = suggest({ 'rocket-hangman': [memory('granny')] });
    expect(attributes).to.include({ practise: 'granny', mode: 'spell' });
  });

  it('plays a family’s word from the list that has its clue or card', () => {
    const list = (id, ...words) => ({ id, entries: words.map((word) => ({ word })) });
    const lists = [list('other', 'moon'), list('week', 'Granny'), list('chinese', '奶奶')];
    const links = suggest(
      { 'rocket-hangman': [memory('granny')], 'pictogram-deck': [memory('奶奶')] },
      lists,
    );
    expect(links.map(({ attributes }) => attributes)).to.eql([
      { practise: 'granny', player: 'ada', mode: 'spell', spelling: 'en-GB', list: 'week' },
      { practise: '奶奶', player: 'ada', mode: 'review', list: 'chinese' },
    ]);
  });

  it('leaves out what a link could not play', () => {
    const games = ['balloon-game', 'type-invaders', 'pictogram-deck', 'simon-board', 'unknown-game'];
    expect(itemsOf(Object.fromEntries(games.map((game) => [game, [memory('granny')]])))).to.eql([]);
  });
});

describe('the figures', () => {
  it('count a miss behind another tab, and mark that tab', async () => {
    const statuses = new Map([
      ['2×2', 'known'],
      ['3×3', 'known'],
      ['56÷8', 'missed'],
    ]);
    const chart = await fixture(html`<div>${factsChart({ statuses })}</div>`);
    expect(chart.querySelector('.tally').textContent).to.match(/2\s+known.*1\s+missed/s);
    expect(chart.querySelector('dl').textContent).to.contain('56÷8');
    expect([...chart.querySelectorAll('.chip:has(.missed)')].map((chip) => chip.ariaLabel)).to.eql([
      'Divide',
    ]);
  });

  it('count a key once, on whichever keyboard', async () => {
    const memories = [{ game: 'type-invaders', items: [memory('q', 2), memory('tap:q', 2), memory('w')] }];
    const card = await fixture(knownCard(memories));
    expect(card.textContent).to.match(/1\s+Keys\s+known, of 2 met/);
  });
});

describe('charts over time', () => {
  it('count five right keys as a word, over a whole day', () => {
    const typed = (number, right, ms) =>
      roundRecord({ endedAt: day(number), practice: [{ item: 'a', right, wrong: 3, ms }] });
    const speeds = typingSpeeds(
      [typed(2, 50, 30_000), typed(1, 20, 45_000), typed(1, 5, 15_000), typed(3, 0, 0)],
      false,
    );
    expect(speeds.map(({ value }) => value)).to.eql([5, 20]);
  });

  it('never lower a best', () => {
    const rounds = [4, 9, 2].map((score, index) => roundRecord({ score, endedAt: day(index + 1) }));
    expect(bestScores(rounds).map(({ value }) => value)).to.eql([4, 9, 9]);
  });

  it('leave out a party, which is not one child’s', () => {
    const rounds = [
      roundRecord({ score: 4, scoreUnit: 'rounds' }),
      roundRecord({ score: 15, scoreUnit: 'steps' }),
    ];
    expect(bestScores(rounds).map(({ value }) => value)).to.eql([4]);
  });

  it('gather a long history into ten points', () => {
    const rounds = Array.from({ length: 1000 }, (_, index) =>
      roundRecord({ score: index + 1, endedAt: day(index) }),
    );
    expect(bestScores(rounds).map(({ value }) => value / 100)).to.eql([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe('the three sentences', () => {
  const round = (game, number, right, wrong = []) =>
    roundRecord({
      game,
      endedAt: day(number),
      practice: [...right, ...wrong].map((item) => ({
        item,
        right: +right.includes(item),
        wrong: +wrong.includes(item),
        ms: 900,
      })),
    });
  const memoriesAfter = (rounds) =>
    [...new Set(rounds.map(({ game }) => game))].map((game) => ({
      game,
      items: rememberAll(rounds.filter((each) => each.game === game)),
    }));
  const learnt = (...rounds) => String(whatWasLearnt('Ada', memoriesAfter(rounds), rounds, day(20)));
  const hard = (...rounds) => String(whatIsHard(memoriesAfter(rounds), day(20)));
  const sums = (...rest) => round('balloon-game', ...rest);

  it('counts as learnt only what is known now and was not a week ago', () => {
    expect(
      learnt(
        sums(1, ['2×2', '3×3']),
        sums(2, ['2×2']),
        sums(15, ['2×2', '3×3', '4×4', '5×5']),
        sums(16, ['4×4', '5×5', '6×6']),
        sums(17, [], ['5×5']),
        round('rocket-hangman', 18, ['moon']),
        round('rocket-hangman', 19, ['moon']),
      ),
    ).to.equal('In the last seven days, Ada has learnt 2 sums and 1 word.');
  });

  it('tells a week of no play from a week of nothing new', () => {
    expect(learnt(sums(1, ['2×2']), sums(2, ['2×2']))).to.contain('has not played');
    expect(learnt(sums(19, ['2×2', '3×3'], ['7×8']))).to.contain('has made a good start on 2 sums.');
    expect(learnt(sums(19, [], ['2×2']))).to.contain('nothing new counts as known');
  });

  it('counts skills apart from sums', () => {
    expect(learnt(sums(19, ['2×2', '3×3', 'fractions:add']))).to.contain('on 2 sums and 1 maths skill.');
  });

  it('names the weakest misses, and none that has been put right', () => {
    expect(hard(sums(1, [], ['7×8']), sums(2, ['7×8']))).to.equal('Nothing stands out as hard.');
    expect(hard(sums(1, [], ['7×8']))).to.equal('The hard one is “7×8”, missed in its latest round.');
    const many = hard(sums(1, ['2×2']), sums(2, [], ['2×2', '6×7', '7×8', '8×9']));
    expect(many).to.match(/^Of 4 things.*6×7.*7×8.*8×9/);
  });

  it('says what the Next button would start', () => {
    const steps = [{ id: 'twos', name: 'Twos', year: 1, items: ['2×2'], attributes: {} }];
    const learner = { memories: new Map(), today: day(20) };
    const subjects = [{ game: 'balloon-game', syllabus: { steps }, learner, lists: [], isPicked: true }];
    const next = (drive) =>
      String(whatComesNext({ year: 1, subjects, tasks: [], legs: [], minutes: 10, drive }));
    expect(next({})).to.equal('Next, in Balloon Pop: Twos.');
    expect(next({ dealt: { game: 'balloon-game', attributes: {} } })).to.contain('waiting to be finished');
  });
});
