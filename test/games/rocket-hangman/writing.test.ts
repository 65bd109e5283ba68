import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { isKnown, STRANGER } from '../../../src/core/mastery.js';
import { remember } from '../../../src/core/scheduler.js';
import { withAttempt } from '../../../src/core/session.js';
import { prepare } from '../../../src/games/rocket-hangman/modes/prepare-writing.js';
import { classicRules, FINALE_MS } from '../../../src/games/rocket-hangman/rules/classic.js';
import { guessBreaks } from '../../../src/games/rocket-hangman/rules/writing/chunks.js';
import { extraKeys, inHand } from '../../../src/games/rocket-hangman/rules/writing/desk.js';
import { lineUp } from '../../../src/games/rocket-hangman/rules/writing/line-up.js';
import { spellRules } from '../../../src/games/rocket-hangman/rules/writing/spell.js';
import { spellingOf } from '../../../src/games/rocket-hangman/rules/writing/spelling.js';
import { testRules } from '../../../src/games/rocket-hangman/rules/writing/test.js';
import { MemoryStore } from '../../../src/storage/memory-store.js';
import { keepsTheContract, Table } from '../../support/contract.js';

const DAY = 86_400_000;
const MONDAY = new Date(2026, 0, 5, 16).getTime();
const ENTER = { type: 'enter' };

const entriesOf = (words) => words.split(',').map((word) => ({ word, clue: '' }));
const setupOf = (words, more = {}) => ({
  list: entriesOf(words).map((entry) => spellingOf(entry, { words: new Map() })),
  most: 10,
  level: 'easy',
  hasTiles: false,
  ...more,
});
const learnerWith = (memories, today = MONDAY) => ({
  ...STRANGER,
  adapts: true,
  today,
  memories: new Map(memories.map((memory) => [memory.item, memory])),
});
const spell = (words, more, learner) => new Table(spellRules, setupOf(words, more), 'seed', learner);
const type = (table, text) => [...text].reduce((_, letter) => table.play({ type: 'letter', letter }), table);
const write = (table, text) => type(table, text).play(ENTER);
const coverAndWrite = (table, text = inHand(table.state).word) => write(table.play(ENTER), text);
const after = (table, at, before = []) => remember(before, table.attempts.reduce(withAttempt, []), at);

const setups = fc
  .record({ hasTiles: fc.boolean() })
  .map((more) => setupOf("a,café,o'clock,ice cream,кот", more));
const moves = fc.oneof(
  fc.constantFrom('enter', 'enter', 'erase', 'shift', 'look').map((kind) => ({ type: kind })),
  fc.constantFrom(...'aé кc').map((letter) => ({ type: 'letter', letter })),
);

describe('a guided round of spelling', () => {
  const WORDS = 'because,a,to,the,said,there,people,friends,beautiful,different';
  const guided = (memories = []) => ({ ...learnerWith(memories), guided: true });
  const asked = (table) => table.attempts.map(({ item }) => item);

  keepsTheContract(
    { ...spellRules, start: (setup, random) => spellRules.start(setup, random, guided()) },
    setups,
    moves,
  );

  it('teaches a beginner only a few words, the shortest first', () => {
    const table = spell(WORDS, {}, guided());
    while (inHand(table.state)) write(table.play(ENTER).wait(20_000), inHand(table.state).word);
    expect(asked(table)).to.eql(['a', 'to', 'the', 'said']);
    expect(table.wait(FINALE_MS).result).to.eql({ outcome: 'won', stars: 3 });
  });

  it('takes a quick speller through the whole list, without tiles', () => {
    const table = spell(WORDS, { hasTiles: true }, guided());
    while (inHand(table.state)) coverAndWrite(table);
    expect(asked(table)).to.have.members(WORDS.split(','));
    expect(table.state.words.filter(({ help }) => help === 'tiles')).to.have.length(2);
  });

  it('follows a miss with a word that went well, from beyond the list', () => {
    const cat = remember([], [{ item: 'cat', right: 1, wrong: 0, ms: 900, proves: true }], MONDAY);
    const table = spell('because,people', { others: setupOf('cat,dog').list }, guided(cat));
    write(coverAndWrite(table, 'x'), 'people');
    expect(inHand(table.state)).to.include({ word: 'cat', help: 'chunks' });
    while (inHand(table.state)) coverAndWrite(table);
    expect(asked(table)).to.have.members(['people', 'cat', 'because', 'people']);
  });
});

describe('Blast-Off spell rules', () => {
  keepsTheContract(spellRules, setups, moves);

  it('deals ten different words at most, and ends in a launch', () => {
    const table = spell('a,b,c,d,e,f,g,h,i,j,k,l');
    while (inHand(table.state)) coverAndWrite(table);
    expect(new Set(table.attempts.map(({ item }) => item)).size).to.equal(10);
    expect(table.wait(FINALE_MS).result).to.eql({ outcome: 'won', stars: 3 });
    expect(table.score).to.equal(10);
  });

  it('takes no letters while the word shows, and no empty answer', () => {
    const table = type(spell('cat'), 'cat').play(ENTER).play(ENTER).play(ENTER);
    expect(table.state).to.include({ stage: 'write', typed: '' });
    expect(table.attempts).to.eql([]);
  });

  it('has a miss copied out, asks it again later, and counts only the covered tries', () => {
    const table = spell('one,two,three,four');
    const { word } = inHand(table.state);
    write(write(coverAndWrite(table, 'zz'), 'zzz'), word);
    while (inHand(table.state)) coverAndWrite(table);
    expect(table.attempts.map(({ item }) => item === word)).to.eql([true, false, false, true, false]);
    expect(table.score).to.equal(3);
  });

  it('ends for a child who never gets a word right', () => {
    const table = spell('cat,dog');
    for (let tries = 0; tries < 24; tries++) coverAndWrite(table, 'z');
    expect(table.wait(FINALE_MS).result).to.eql({ outcome: 'won', stars: 1 });
    expect(table.attempts).to.have.length(6);
  });

  for (const [word, typed, level, correct] of [
    ['cat', 'CAT', 'hard', true],
    ['London', 'london', 'easy', true],
    ['London', 'london', 'medium', false],
    ['London', 'LONDON', 'medium', true],
    ['café', 'cafe', 'easy', false],
    ['café', 'CAFÉ', 'easy', true],
    ["don't", 'dont', 'easy', false],
    ["don't", 'don’t', 'easy', true],
    ['ice cream', ' ice  cream ', 'easy', true],
  ])
    it(`marks "${typed}" for "${word}" ${correct ? 'right' : 'wrong'} on ${level}`, () => {
      expect(coverAndWrite(spell(word, { level }), typed).attempts[0]).to.include({ item: word, correct });
    });

  it('has a key for every character of the round', () => {
    expect(extraKeys(spell('café,ice cream,x-ray').state)).to.eql([' ', '-', 'é']);
  });

  it('jumbles tiles, lays each once, and takes the last back', () => {
    const table = spell('egg', { hasTiles: true }).play(ENTER);
    expect(table.state.tiles.join('')).to.be.oneOf(['geg', 'gge']);
    expect(type(table, 'zeeg').state.typed).to.equal('eg');
    expect(type(table.play({ type: 'erase' }), 'ggg').state.typed).to.equal('egg');
  });

  it('fades the help, round by round', () => {
    let memories = [];
    const helps = [0, 1, 2].map((day) => {
      const table = spell('cat', { hasTiles: true }, learnerWith(memories));
      const { help } = inHand(table.state);
      memories = after(coverAndWrite(table), MONDAY + day * DAY, memories);
      return help;
    });
    expect(helps).to.eql(['tiles', 'chunks', 'hearing']);
  });

  it('puts missed words before new ones, and known ones last', () => {
    const known = [0, 1].reduce(
      (before, day) => after(coverAndWrite(spell('cat')), MONDAY + day * DAY, before),
      [],
    );
    const memories = after(coverAndWrite(spell('dog'), 'dg'), MONDAY, known);
    const deal = (most) => spell('cat,dog,hen', { most }, learnerWith(memories, MONDAY + DAY)).state.words;
    expect(deal(1).map(({ word }) => word)).to.eql(['dog']);
    expect(deal(2).map(({ word }) => word)).to.have.members(['dog', 'hen']);
  });
});

describe('Blast-Off test rules', () => {
  keepsTheContract(testRules, setups, moves);

  it('asks each word once, and sounds the same for right and wrong', () => {
    const table = new Table(testRules, setupOf('one,two,three'));
    write(write(table, 'zz'), inHand(table.state).word);
    expect(table.cues.filter(({ sound }) => sound !== 'type').map(({ sound }) => sound)).to.eql([
      'cover',
      'cover',
    ]);
    write(table, 'zz').wait(FINALE_MS);
    expect(table.attempts.map(({ correct }) => correct)).to.eql([false, true, false]);
    expect(table.result.outcome).to.equal('won');
  });
});

describe('knowing a word', () => {
  const written = () => coverAndWrite(spell('cat'));
  const hangman = (letters) =>
    [...letters].reduce(
      (table, letter) => table.play({ letter, tapped: false }),
      new Table(classicRules, { list: entriesOf('cat'), dictionary: [], level: 'hard' }),
    );
  const peeked = () => coverAndWrite(type(spell('cat').play(ENTER), 'c').play({ type: 'look' }));
  const history = (...rounds) =>
    rounds.reduce((before, [table, days]) => after(table, MONDAY + days * DAY, before), [])[0];

  it('takes writing it on two different days', () => {
    expect(isKnown(history([written(), 0], [written(), 0.01], [written(), 0.1]))).to.equal(false);
    expect(isKnown(history([written(), 0], [written(), 0.7]))).to.equal(true);
  });

  it('is not earned by hangman, tiles or a peek', () => {
    for (const play of [() => hangman('cat'), peeked, () => coverAndWrite(spell('cat', { hasTiles: true }))])
      expect(isKnown(history([play(), 0], [play(), 1], [written(), 2]))).to.equal(false);
  });

  it('is lost by a misspelling, which is kept, but not by losing at hangman', () => {
    const known = [
      [written(), 0],
      [written(), 1],
    ];
    expect(isKnown(history(...known, [hangman('zxqvw'), 2]))).to.equal(true);
    const memory = history(...known, [coverAndWrite(spell('cat'), 'kat'), 2], [written(), 3]);
    expect(isKnown(memory)).to.equal(false);
    expect(memory.slips).to.eql(['kat']);
  });

  it('stays for a word that an earlier version counted as known', () => {
    const old = [{ item: 'cat', right: 1, wrong: 0, ms: 900 }];
    const before = remember(remember([], old, MONDAY), old, MONDAY);
    for (const table of [hangman('cat'), written()])
      expect(isKnown(after(table, MONDAY, before)[0])).to.equal(true);
  });
});

describe('lining an attempt up', () => {
  for (const [attempt, word, faults] of [
    ['becuse', 'because', 'missing :a'],
    ['untill', 'until', 'extra l:'],
    ['freind', 'friend', 'swapped e:i,swapped i:e'],
    ['siad', 'said', 'swapped i:a,swapped a:i'],
    ['kat', 'cat', 'wrong k:c'],
    ['paris', 'Paris', 'wrong p:P'],
  ])
    it(`shows "${attempt}" as ${faults}`, () => {
      const columns = lineUp(attempt, word, true).filter(({ kind }) => kind !== 'same');
      expect(columns.map(({ kind, typed, wanted }) => `${kind} ${typed}:${wanted}`).join()).to.equal(faults);
    });

  it('keeps every letter of both, in order', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'abcA'), maxLength: 8 });
    const isWhole = (attempt, word, isStrict) => {
      const columns = lineUp(attempt, word, isStrict);
      expect(columns.map(({ typed }) => typed).join('')).to.equal(attempt);
      expect(columns.map(({ wanted }) => wanted).join('')).to.equal(word);
    };
    fc.assert(fc.property(texts, texts, fc.boolean(), isWhole), { seed: 1, numRuns: 500 });
  });
});

describe("a family's words", () => {
  const listOf = async (words) =>
    (
      await prepare(
        { mode: 'spell', level: 'medium', words },
        { targets: [], store: new MemoryStore(), player: 'guest' },
      )
    ).list;

  for (const split of [
    'Sep-tem-ber',
    'ta-ble',
    'make',
    'jumped',
    'pain-ted',
    'pock-et',
    'sing-ing',
    'pa-per',
    'quick-ly',
    'hap-py',
    'the',
    'ice',
    'used',
    'eye',
    'a-ble',
    'birthday party',
  ])
    it(`splits ${split}`, () => {
      const word = split.replaceAll('-', '');
      const breaks = guessBreaks(word);
      expect(
        [...word].map((letter, place) => (breaks.includes(place) ? `-${letter}` : letter)).join(''),
      ).to.equal(split);
    });

  it('borrow a built-in sentence unless they have a clue', async () => {
    const [their, there] = await listOf([
      { word: 'their', clue: '' },
      { word: 'there', clue: 'not here' },
    ]);
    expect(their.sentence).to.equal('The twins put on their coats.');
    expect(there).to.include({ sentence: '', clue: 'not here' });
  });

  it('lose capitals that are only the style of the list', async () => {
    const wordsIn = async (words) => (await listOf(entriesOf(words))).map(({ word }) => word).join();
    expect(await wordsIn('Because,Friend,Christmas,Zany')).to.equal('because,friend,Christmas,zany');
    expect(await wordsIn('Monday,Tuesday')).to.equal('Monday,Tuesday');
  });
});
