import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { colours } from '../../../src/games/simon-board/rules/colours.js';
import { partyRules as rules } from '../../../src/games/simon-board/rules/party.js';
import { keepsTheContract } from '../../support/contract.js';
import { SimonTable } from './table.js';

const begin = (players, level = 'easy') => new SimonTable(rules, { level, players });
const succeed = (game, added = 'red') => game.play('ready').complete(1).wait(300).play(added).wait(1000);

function miss(game) {
  game.play('ready').watch();
  game.pressWrong();
  return game.wait(3000);
}

describe('Simon: party rules', () => {
  const rightMove = ({ stage, sequence, position }) =>
    stage === 'passing' ? 'ready' : (sequence[position] ?? 'red');
  const moves = fc.oneof(
    { arbitrary: fc.constant(rightMove), weight: 9 },
    fc.constantFrom('ready', ...colours),
  );
  const setups = fc.record({ level: fc.constantFrom('easy', 'hard'), players: fc.constantFrom(2, 3, 4) });
  keepsTheContract(rules, setups, moves, ['purple', null]);

  it('runs no clock and takes no pad while the phone is passed', () => {
    const game = succeed(begin(2, 'hard'));
    const before = game.state;
    expect(game.play('red').wait(60_000).resume().state).to.eql(before);
  });

  it("adds each player's own step, and goes round the seats", () => {
    const game = begin(3);
    const seats = ['blue', 'green', 'blue'].map((added) => succeed(game, added).state.seat);
    expect(seats).to.eql([1, 2, 0]);
    expect(game.state.sequence.slice(1)).to.eql(['blue', 'green', 'blue']);
  });

  it('adds no step for a double tap on the last pad, but does once that pad is dark', () => {
    const game = begin(2).play('ready');
    const [{ colour }] = game.watch();
    game.play(colour).wait(200).play(colour);
    expect(game.state.sequence).to.eql([colour]);
    expect(game.wait(100).play(colour).state.sequence).to.eql([colour, colour]);
  });

  it('puts out a player who misses, until one is left to win', () => {
    const game = miss(succeed(begin(3)));
    expect(String(game.cues.at(-1).announce)).to.equal('Player 2 is out. Pass to Player 3.');
    expect(game.state.sequence).to.have.length(2);
    expect(succeed(succeed(game)).state.seat).to.equal(2);
    expect(miss(game).state.stillIn).to.eql([0]);
    expect(game.result.outcome).to.equal('won');
    expect(game.score).to.equal(3);
  });

  it('gives the last one in a turn before they can win', () => {
    const game = miss(begin(2));
    expect([game.result, game.state.seat, rules.isDecided(game.state)]).to.eql([null, 1, false]);
    game.play('ready').complete(1).wait(1000);
    expect([game.result.outcome, game.score, game.state.stillIn]).to.eql(['won', 1, [1]]);
  });

  it('is lost if nobody copies the first step', () => {
    const game = miss(miss(miss(begin(3))));
    expect([game.result.outcome, game.score, game.state.stillIn]).to.eql(['lost', 0, []]);
  });

  it('is decided by the miss that leaves one winner', () => {
    const game = succeed(begin(2));
    game.play('ready').watch();
    expect(rules.isDecided(game.state)).to.equal(false);
    game.pressWrong();
    expect([rules.isDecided(game.state), game.result]).to.eql([true, null]);
  });

  it('puts out a player who runs out of time', () => {
    expect(begin(3, 'hard').play('ready').wait(10_000).state.stillIn).to.eql([1, 2]);
  });

  it('shares the win at 31 steps', () => {
    const game = begin(2);
    for (let turn = 0; turn < 31; turn++) succeed(game);
    expect(game.result.keepsake).to.have.length(31);
    expect(game.state.stillIn).to.eql([0, 1]);
  });
});
