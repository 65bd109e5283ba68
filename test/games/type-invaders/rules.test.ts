import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { STRANGER } from '../../../src/core/mastery.js';
import { classic } from '../../../src/games/type-invaders/modes/classic.js';
import { classicRules as rules, targetOf } from '../../../src/games/type-invaders/rules/classic.js';
import { keepsTheContract, Table } from '../../support/contract.js';

const COUNTDOWN_MS = 2400;
const FINALE_MS = 1800;

const typing = (character, capsLock = false) => ({ kind: 'type', character, capsLock, touch: false });

class Pilot extends Table {
  get target() {
    return targetOf(this.state);
  }

  type(character, capsLock) {
    return this.play(typing(character, capsLock));
  }

  /** Types until the target matches. */
  reach(pattern) {
    while (this.target && !pattern.test(this.target)) this.type(this.target);
    return this.target;
  }
}

function begin({ pace = 'steady', level = 'easy', learner = STRANGER } = {}) {
  return new Pilot(
    rules,
    classic.prepare({ pace, level, layout: 'us' }, { input: 'keys' }),
    'seed',
    learner,
  ).wait(COUNTDOWN_MS);
}

describe('Type Invaders classic rules', () => {
  keepsTheContract(
    rules,
    fc
      .record({
        level: fc.constantFrom('easy', 'hard'),
        pace: fc.constantFrom('untimed', 'steady', 'fast'),
        layout: fc.constantFrom('us', 'azerty'),
      })
      .map((options) => classic.prepare(options, { input: 'keys' })),
    fc.oneof(
      { weight: 8, arbitrary: fc.constant((state) => typing(targetOf(state) ?? 'a')) },
      fc.constantFrom(typing('q'), typing('Q', true), { kind: 'shift' }),
    ),
    [typing(''), typing(' '), typing('Enter')],
  );

  it('is won by 40 of 40, even at twenty keys a second', () => {
    const game = begin();
    for (let key = 0; key < 40; key++) {
      game.wait(50);
      game.type(game.target);
    }
    game.wait(FINALE_MS);
    expect(game.result).to.eql({ outcome: 'won', stars: 3 });
    expect(game.attempts.map(({ correct, ms }) => correct && ms)).to.eql(Array(40).fill(50));
  });

  for (const [pace, limit] of Object.entries({ fast: 1000, steady: 2000 })) {
    it(`gives a key ${limit} ms at ${pace}, and then neither scores nor takes a ship`, () => {
      const game = begin({ pace });
      game.wait(limit - 1);
      expect(game.state.index).to.equal(0);
      game.wait(1);
      expect(game.state).to.include({ index: 1, hits: 0, ships: 5 });
    });
  }

  it('waits for ever when untimed', () => {
    const game = begin({ pace: 'untimed' });
    game.wait(3_600_000);
    expect(game.state.index).to.equal(0);
  });

  it('is not won by 39 of 40', () => {
    const game = begin();
    game.wait(2000);
    while (game.target) game.type(game.target);
    game.wait(FINALE_MS);
    expect(game.result).to.eql({ outcome: 'lost', stars: 2 });
  });

  it('scores a key once however often it is hit, until it is plainly a new press', () => {
    const game = begin({ pace: 'untimed' });
    const key = game.target;
    for (let press = 0; press < 9; press++) {
      game.type(key);
      game.wait(300);
    }
    expect(game.state).to.include({ hits: 1, ships: 5 });
    game.wait(1000);
    game.type(key);
    expect(game.state).to.include({ hits: 1, ships: 4 });
  });

  it('forgives a bounce after Shift has come up', () => {
    const game = begin({ level: 'medium' });
    const capital = game.reach(/[A-Z]/);
    game.type(capital).wait(80).type(capital.toLowerCase());
    expect(game.state.ships).to.equal(5);
  });

  it('forgives a key that is pressed just too late', () => {
    const game = begin();
    const key = game.target;
    game.wait(2100);
    game.type(key);
    expect(game.state).to.include({ hits: 0, ships: 5 });
  });

  it('ends with the fifth wrong key', () => {
    const game = begin();
    for (let press = 0; press < 8; press++) game.type('!');
    game.wait(FINALE_MS);
    expect(game.attempts).to.have.length(5);
    expect(game.result).to.eql({ outcome: 'lost', stars: 1 });
  });

  it('never counts Shift as a miss, nor lets it excuse one', () => {
    const game = begin({ level: 'medium' });
    const letter = game.reach(/[a-z]/);
    game.play({ kind: 'shift' });
    expect(game.state).to.include({ shift: true, ships: 5 });
    game.type(letter.toUpperCase());
    expect(game.state).to.include({ shift: false, ships: 4 });
  });

  it('excuses only the wrong case under Caps Lock', () => {
    const game = begin();
    const letter = game.reach(/[a-z]/);
    game.type(letter.toUpperCase(), true);
    expect(game.state).to.include({ capsLock: true, ships: 5 });
    expect(game.target).to.equal(letter);
    game.type('!', true);
    expect(game.state.ships).to.equal(4);
  });

  it('counts in after a pause, ignoring keys, and gives the same key its full time', () => {
    const game = begin();
    const key = game.target;
    game.wait(1900);
    game.resume();
    game.type('!');
    game.type(key);
    expect(game.state).to.include({ countdown: 3, hits: 0, ships: 5 });
    game.wait(COUNTDOWN_MS + 1999);
    expect(game.target).to.equal(key);
  });

  it('asks a missed key again', () => {
    const game = begin({ level: 'hard', learner: { ...STRANGER, adapts: true } });
    const key = game.target;
    game.wait(2000);
    expect(game.state.plan.items.slice(1)).to.include(key);
  });
});
