import { expect } from '@open-wc/testing';
import { DraftTask } from '../../src/shell/homework/draft.js';
import { homeworkIn, linkFor } from '../../src/shell/homework/link.js';
import { loadOffers } from '../../src/shell/homework/offers.js';
import { list } from '../storage/phones.js';

const entry = (word, clue = '', pinyin = '') => ({ word, clue, pinyin });
const HOMEWORK = {
  id: 'k3x9-week5',
  title: 'Class 3, <b>week</b> 5 🚀',
  day: '2027-01-08',
  tasks: [
    {
      game: 'balloon-game',
      name: 'Classic: The 7 times table',
      attributes: { mode: 'classic', tables: '7' },
      rounds: 2,
      entries: [],
    },
    {
      game: 'rocket-hangman',
      name: 'Test: Week 5',
      attributes: { mode: 'test' },
      rounds: 1,
      entries: [entry('friend', 'a pal'), entry("o'clock")],
    },
    {
      game: 'pictogram-deck',
      name: 'Quiz: 猫',
      attributes: { mode: 'review' },
      rounds: 1,
      entries: [entry('猫', 'cat', 'māo')],
    },
  ],
};

const queryOf = (link) => new URLSearchParams(link.trim().split('?')[1]);
const open = (query) => homeworkIn(new URLSearchParams(query)).catch((error) => error.message);
const withTask = (changes) => ({ tasks: [{ ...HOMEWORK.tasks[0], ...changes }] });
const openChanged = async (changes) => open(queryOf(await linkFor({ ...HOMEWORK, ...changes })));

describe('a homework link', () => {
  it('holds the whole homework in its fragment', async () => {
    const link = await linkFor(HOMEWORK);
    expect(new URL(link).hash).to.match(/^#\/homework\?v=1&d=[\w-]+$/);
    expect(await open(queryOf(link))).to.eql(HOMEWORK);
  });

  it('opens the fixture of format 1', async () => {
    const link = await (await fetch('/test/fixtures/homework/v1.txt')).text();
    expect(await open(queryOf(link))).to.eql(HOMEWORK);
  });

  it('is called cut short wherever it is cut', async () => {
    const d = queryOf(await linkFor(HOMEWORK)).get('d');
    for (let length = 0; length < d.length; length++)
      expect(await open({ v: '1', d: d.slice(0, length) })).to.contain('cut short');
  });

  it('asks for an update if its version or a game is unknown', async () => {
    expect(await open({ v: '2', d: 'anything' })).to.contain('newer version');
    expect(await openChanged(withTask({ game: 'word-fishing' }))).to.contain('newer version');
  });

  it('is refused past each limit', async () => {
    const wrong = [
      { title: ' ' },
      { title: 'x'.repeat(61) },
      { day: '2027-02-30' },
      { tasks: [] },
      { tasks: Array(6).fill(HOMEWORK.tasks[0]) },
      ...[0, 1.5, 6].map((rounds) => withTask({ rounds })),
      withTask({ entries: Array(101).fill(entry('cat')) }),
      withTask({ attributes: { 'no-save': '' } }),
    ];
    for (const changes of wrong) expect(await openChanged(changes)).to.contain('damaged');
    const huge = openChanged(withTask({ attributes: { practise: 'x'.repeat(100_000) } }));
    expect(await huge.catch(({ message }) => message)).to.contain('too big');
  });
});

describe('a task being put together', () => {
  let offers;
  before(async () => (offers = await loadOffers()));
  const draftOf = (tag, text = '', lists = []) =>
    Object.assign(
      new DraftTask(
        offers.find(({ course }) => course.tag === tag),
        lists,
      ),
      { text },
    );

  it('takes words as they are pasted, each once', () => {
    const task = draftOf(
      'rocket-hangman',
      '1. friend – a pal\r\n2. busy – full\r\n3. Friend – again\r\n',
    ).toTask('en');
    expect(task.entries).to.eql([entry('friend', 'a pal'), entry('busy', 'full')]);
    expect(task.name).to.equal('Spell: 2 words');
  });

  for (const id of ['spell', 'test', 'classic'])
    it(`gives away no word in the name of a ${id} task`, () => {
      const draft = draftOf('rocket-hangman', 'friend, busy');
      draft.pick(
        draft.offer,
        draft.offer.modes.find((mode) => mode.id === id),
      );
      expect(draft.toTask('en').name).to.match(/^\w+: 2 words$/);
    });

  it('says what is wrong with its words', () => {
    const many = Array.from(
      { length: 101 },
      (_, index) => `w${'abcdefghijk'[index % 11]}${'abcdefghijk'[Math.floor(index / 11)]}`,
    );
    expect(() => draftOf('rocket-hangman').toTask('en')).to.throw('some words');
    expect(() => draftOf('rocket-hangman', '山\n水').toTask('en')).to.throw('Pictomatch');
    expect(() => draftOf('rocket-hangman', many.join('\n')).toTask('en')).to.throw('up to 100');
  });

  it('keeps a saved list for as long as the game can play it', () => {
    const saved = list('cat dog');
    const draft = Object.assign(draftOf('rocket-hangman', '', [saved]), { source: saved });
    draft.pick(draft.offer, draft.offer.modes[1]);
    expect(draft.toTask('en')).to.deep.include({ name: 'Test: Week 4', entries: saved.entries });
    draft.pick(draftOf('pictogram-deck').offer);
    expect(draft.source).to.equal('typed');
  });

  it('says when its rounds cannot ask every word', () => {
    const draft = draftOf('rocket-hangman', '');
    const twenty = Array(20).fill({ word: 'cat' });
    expect(String(draft.shortfall(twenty))).to.contain('at most 10 of these 20');
    draft.rounds = 2;
    expect(draft.shortfall(twenty)).to.equal(undefined);
  });

  it('gives a link that opens, in every mode and on every topic', async () => {
    for (const offer of offers)
      for (const mode of offer.modes) {
        const draft = draftOf(offer.course.tag, offer.course.lists?.kind === 'chinese' ? '山' : 'cat');
        draft.pick(offer, mode);
        const game = customElements.get(offer.course.tag);
        expect(game.game.modes).to.have.property(mode.id);
        for (const source of [draft.source, ...draft.steps]) {
          const tasks = [Object.assign(draft, { source }).toTask('en')];
          expect(game.observedAttributes).to.include.members(Object.keys(tasks[0].attributes));
          expect((await openChanged({ tasks })).tasks).to.eql(tasks);
        }
      }
  });
});
