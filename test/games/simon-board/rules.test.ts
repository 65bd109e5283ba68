import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { play } from '../../../src/core/round.js';
import { classicRules as rules, reverseRules } from '../../../src/games/simon-board/rules/solo.js';
import { colours } from '../../../src/games/simon-board/rules/colours.js';
import { sequenceIn } from '../../../src/games/simon-board/rules/tally.js';
import { keepsTheContract } from '../../support/contract.js';
import { SimonTable } from './table.js';

const begin = (level = 'easy') => new SimonTable(rules, level, 'simon');

describe('Simon: classic rules', () => {
  const rightPad = ({ sequence, position }) => sequence[position];
  const moves = fc.oneof({ arbitrary: fc.constant(rightPad), weight: 9 }, fc.constantFrom(...colours));
  keepsTheContract(rules, fc.constantFrom('easy', 'medium', 'hard'), moves, ['purple', null]);

  it('begins with one colour and adds one to the same sequence each round', () => {
    const game = begin();
    let before = [];
    for (let length = 1; length <= 12; length++) {
      const shown = game.watch().map(({ colour }) => colour);
      expect(shown).to.have.length(length);
      expect(shown.slice(0, -1)).to.eql(before);
      expect(game.score).to.equal(length - 1);
      game.repeat(shown);
      before = shown;
    }
  });

  it('forgives a double tap on a right pad, but not the same pad once it is dark', () => {
    const game = begin().complete(4);
    const shown = game.watch().map(({ colour }) => colour);
    const change = shown.findIndex((colour) => colour !== shown[0]);
    game.repeat(shown.slice(0, change));
    game.wait(200).play(shown[0]);
    expect(game.state).to.include({ stage: 'answering', position: change, miss: null });
    game.wait(100).play(shown[0]);
    expect(game.state.miss).to.eql({ pressed: shown[0], wanted: shown[change] });
  });

  for (const [level, gap, flashes] of [
    ['easy', 250, { 2: 600, 6: 600, 14: 600 }],
    ['medium', 130, { 5: 500, 6: 420, 13: 420, 14: 340 }],
    ['hard', 50, { 5: 420, 6: 320, 13: 320, 14: 290, 31: 290 }],
  ]) {
    it(`keeps the ${level} tempo, with dark between lights and under three a second`, () => {
      for (const [length, ms] of Object.entries(flashes)) {
        const lights = begin(level)
          .complete(length - 1)
          .watch();
        expect(lights.map(({ on, off }) => off - on)).to.eql(Array(Number(length)).fill(ms));
        expect(lights.slice(1).map(({ on }, index) => on - lights[index].off)).to.eql(
          Array(length - 1).fill(gap),
        );
        expect(lights[1].on - lights[0].on).to.be.above(1000 / 3);
      }
    });
  }

  for (const [level, limit] of [
    ['medium', 5000],
    ['hard', 3000],
  ]) {
    it(`allows ${limit} ms for each press on ${level}`, () => {
      const game = begin(level).complete(1);
      const [first, second] = game.watch();
      game.wait(limit - 1);
      game.play(first.colour);
      game.wait(limit - 1);
      expect(game.state.miss).to.equal(null);
      game.wait(1);
      expect(game.state.miss).to.eql({ pressed: null, wanted: second.colour });
      expect(game.attempts).to.have.length(2);
    });
  }

  it('waits for ever on easy', () => {
    const game = begin();
    game.watch();
    expect(rules.wakeAt(game.state)).to.equal(null);
  });

  it('ignores presses during playback, a cheer and a miss', () => {
    const game = begin();
    const mash = () =>
      colours.forEach((colour) =>
        expect(play(rules, game.round, colour)).to.eql({ round: game.round, cues: [], attempts: [] }),
      );
    game.wait(1000);
    mash();
    game.watch();
    game.play(game.state.sequence[0]);
    mash();
    game.watch();
    game.pressWrong();
    mash();
  });

  it('sounds and records every press, however fast', () => {
    const game = begin().complete(5);
    const shown = game.watch().map(({ colour }) => colour);
    game.cues.length = game.attempts.length = 0;
    game.wait(700);
    game.repeat(shown);
    expect(game.cues.map(({ sound }) => sound)).to.eql([...shown, 'cheer']);
    expect(game.attempts).to.eql(
      shown.map((item, index) => ({ item, correct: true, ms: index ? 0 : 700, evidence: null })),
    );
  });

  it('tells a screen reader the sequence, the turn and the mistake', () => {
    const game = begin().complete(1);
    game.cues.length = 0;
    const [first, second] = game.watch().map(({ colour }) => colour);
    game.pressWrong();
    expect(game.cues.flatMap(({ announce }) => announce ?? []).map(String)).to.eql([
      `${first}, ${second}.`,
      'Your turn.',
      `You pressed ${game.state.miss.pressed}. It was ${first}.`,
    ]);
  });

  it('plays the sequence again after a pause, and takes it from the top', () => {
    const game = begin('hard').complete(2);
    const shown = game.watch().map(({ colour }) => colour);
    game.play(shown[0]);
    game.resume();
    expect(game.watch().map(({ colour }) => colour)).to.eql(shown);
    game.repeat(shown);
    expect(game.score).to.equal(3);
  });

  it('neither counts a round twice nor undoes a miss after a pause', () => {
    const game = begin().complete(1);
    game.resume();
    expect(game.watch()).to.have.length(2);
    game.pressWrong();
    game.resume();
    game.wait(5000);
    expect(game.result.outcome).to.equal('lost');
    expect(game.score).to.equal(1);
  });

  for (const [rounds, stars] of [
    [3, 1],
    [4, 2],
    [7, 2],
    [8, 3],
  ]) {
    it(`shows the miss, then gives ${stars} of three stars for ${rounds} rounds`, () => {
      const game = begin().complete(rounds);
      game.watch();
      game.pressWrong();
      expect(game.result).to.equal(null);
      game.wait(5000);
      expect(game.result).to.include({ outcome: 'lost', stars });
      expect(sequenceIn(game.result.keepsake)).to.eql(game.state.sequence.slice(0, rounds));
    });
  }

  it('gives medals at 8, 14, 20 and 31, which wins', () => {
    const game = begin().complete(31);
    game.wait(5000);
    expect(
      game.cues.filter(({ sound }) => sound === 'medal').map(({ announce }) => parseInt(announce)),
    ).to.eql([8, 14, 20, 31]);
    expect(game.result).to.include({ outcome: 'won', stars: 3 });
    expect(new Set(game.state.sequence).size).to.equal(4);
  });
});

describe('Simon: reverse rules', () => {
  const rightPad = ({ sequence, position }) => sequence.at(-1 - position);
  const moves = fc.oneof({ arbitrary: fc.constant(rightPad), weight: 9 }, fc.constantFrom(...colours));
  keepsTheContract(reverseRules, fc.constantFrom('easy', 'medium', 'hard'), moves, ['purple', null]);

  it('takes the sequence backwards, and not forwards', () => {
    const game = new SimonTable(reverseRules, 'easy', 'simon');
    const shown = () => game.watch().map(({ colour }) => colour);
    for (let round = 0; round < 6; round++) game.repeat(shown().reverse());
    expect(game.score).to.equal(6);
    game.repeat(shown());
    expect(game.wait(5000).result.outcome).to.equal('lost');
  });
});
