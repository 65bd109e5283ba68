import { expect } from '@open-wc/testing';
import space from '../../../src/games/rocket-hangman/content/space.json';

const FEWEST_PER_LEVEL = 82;
const MOST_LETTERS_IN_PHRASE = 20;
const MOST_LETTERS_IN_WORD = 13;
const LONGEST_CLUE = 80;
const SMALL_WORDS = new Set(['a', 'an', 'and', 'in', 'of', 'on', 'the', 'to']);

const entries = Object.values(space).flat();

const keyWords = (text) =>
  (text.toLowerCase().match(/[a-z]{2,}/g) ?? []).filter((word) => !SMALL_WORDS.has(word));

// Rough on purpose: it only has to make "spin" meet "spinning" and "galaxy" meet "galaxies".
const stem = (word) => word.replace(/(?<=...)(ies|ing|ed|es|er|s|e|y)$/, '').replace(/(?<=..)(.)\1$/, '$1');

// Either half of a compound gives it away: "sun" or "rise" for "sunrise".
const isPartOf = (part, whole) => part.length >= 3 && (whole.startsWith(part) || whole.endsWith(part));

const related = (one, other) => stem(one) === stem(other) || isPartOf(one, other) || isPartOf(other, one);

const leaks = ({ word, clue }) =>
  keyWords(clue).some((hint) => keyWords(word).some((answer) => related(hint, answer)));

const wordsWhere = (isFaulty) => entries.filter(isFaulty).map(({ word }) => word);

const repeats = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index);

describe('Rocket Hangman space words', () => {
  it('come in three levels', () => {
    expect(Object.keys(space)).to.deep.equal(['easy', 'medium', 'hard']);
  });

  for (const [level, list] of Object.entries(space)) {
    it(`number at least ${FEWEST_PER_LEVEL} at the ${level} level`, () => {
      expect(list.length).to.be.at.least(FEWEST_PER_LEVEL);
    });
  }

  it('each have a word, a clue and nothing else', () => {
    for (const entry of entries) expect(entry).to.have.all.keys('word', 'clue');
  });

  it('use only letters and single spaces, with capitals only at the start of a word', () => {
    expect(wordsWhere(({ word }) => !/^[A-Za-z][a-z]+( [A-Za-z][a-z]+)*$/.test(word))).to.deep.equal([]);
  });

  it('are short enough to fit the board', () => {
    expect(wordsWhere(({ word }) => word.replaceAll(' ', '').length > MOST_LETTERS_IN_PHRASE)).to.deep.equal(
      [],
    );
    expect(
      wordsWhere(({ word }) => word.split(' ').some((part) => part.length > MOST_LETTERS_IN_WORD)),
    ).to.deep.equal([]);
  });

  it('never repeat a word or a clue', () => {
    expect(repeats(entries.map(({ word }) => word.toLowerCase().replaceAll(' ', '')))).to.deep.equal([]);
    expect(repeats(entries.map(({ clue }) => clue))).to.deep.equal([]);
  });

  it('have one short sentence as a clue', () => {
    expect(
      wordsWhere(({ clue }) => !/^[A-Z][^.?!]+[.?!]$/.test(clue) || clue.length > LONGEST_CLUE),
    ).to.deep.equal([]);
  });

  it('are never given away by their clues', () => {
    expect(wordsWhere(leaks)).to.deep.equal([]);
  });
});

describe('the check for a clue that gives its word away', () => {
  for (const [word, clue] of [
    ['moon', "The Moon's face is grey."],
    ['black hole', 'It is a hole in space.'],
    ['galaxy', 'There are many galaxies.'],
    ['docking', 'Two craft have docked.'],
    ['sunrise', 'The Sun comes up.'],
    ['star', 'It gives starlight.'],
  ]) {
    it(`catches "${clue}" for "${word}"`, () => {
      expect(leaks({ word, clue })).to.equal(true);
    });
  }

  it('allows small words such as "the"', () => {
    expect(leaks({ word: 'the Plough', clue: 'It is the saucepan in the sky.' })).to.equal(false);
  });
});
