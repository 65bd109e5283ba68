import { expect } from '@open-wc/testing';
import { Random } from '../../src/core/random.js';
import * as planner from '../../src/shell/trip/planner.js';

const { MINUTE } = planner;
const GAMES = ['sums', 'words', 'keys', 'cards', 'tunes'];
const START = Date.UTC(2026, 6, 1);
/** A five-year-old's rounds are long and have few answers; a ten-year-old's are quick. */
const PACE = { five: { seconds: [120, 240], answers: 12 }, ten: { seconds: [30, 70], answers: 25 } };
const deal = (journey, player, game, answers) => ({
  ...journey,
  dealt: { player, game, attributes: {}, answers },
});

/** Takes a whole journey by a fake clock. */
function travel(minutes, needs = new Map()) {
  const random = Random.fromSeed('trip');
  const breaks = [];
  let journey = planner.setOff(['five', 'ten'], GAMES, minutes, START);
  for (let now = START; planner.stageAt(journey, now) !== 'arrived'; now += 20_000) {
    if (planner.stageAt(journey, now) === 'break') {
      breaks.push(now);
      journey = planner.withBreakTaken(journey, (now += MINUTE));
      continue;
    }
    const player = planner.nextPlayer(journey);
    const ms = random.between(...PACE[player].seconds) * 1000;
    journey = deal(journey, player, planner.nextGame(journey, player, needs), PACE[player].answers);
    journey = JSON.parse(JSON.stringify(planner.withRoundPlayed(journey, `${now}`, ms, (now += ms))));
  }
  return { journey, breaks, turnsOf: (player) => journey.turns.filter((turn) => turn.player === player) };
}

describe('the journey planner', () => {
  it('shares time, and stars, evenly between a five-year-old and a ten-year-old', () => {
    const { journey, turnsOf } = travel(180);
    const time = (player) => turnsOf(player).reduce((sum, { ms }) => sum + ms, 0);
    expect(time('five')).to.be.closeTo(time('ten'), 4 * MINUTE);
    expect(planner.starsOf(journey, 'five') / planner.starsOf(journey, 'ten')).to.be.closeTo(1, 0.07);
    expect(planner.teamStars(journey).earned).to.be.above(planner.teamStars(journey).goal);
  });

  it('deals every game, never one twice running, and more of what is needed', () => {
    const games = travel(180, new Map([['sums', 9]]))
      .turnsOf('ten')
      .map(({ game }) => game);
    const times = (wanted) => games.filter((game) => game === wanted).length;
    expect(games.filter((game, index) => game === games[index - 1])).to.be.empty;
    for (const game of GAMES.slice(1)) expect(times('sums') / times(game)).to.be.within(1.6, 2.4);
  });

  it('breaks about every ten minutes', () => {
    const { breaks } = travel(120);
    expect(breaks).to.have.length.within(8, 11);
    breaks.forEach((at, index) =>
      expect(at - (breaks[index - 1] ?? START)).to.be.within(10 * MINUTE, 16 * MINUTE),
    );
  });

  it('lets the round in hand finish on arrival, and goes on after a long stop', () => {
    const journey = deal(planner.setOff(['five'], GAMES, 15, START), 'five', 'sums', 0);
    expect(planner.stageAt(journey, START + 16 * MINUTE)).to.equal('round');
    const nextDay = START + 1440 * MINUTE;
    expect(planner.stageAt(journey, nextDay)).to.equal('arrived');
    expect(planner.minutesLeft(planner.withMoreTime(journey, 15, nextDay), nextDay)).to.equal(15);
    expect([planner.progressAt(journey, START - MINUTE), planner.progressAt(journey, nextDay)]).to.deep.equal(
      [0, 1],
    );
  });

  it('pays nothing for a phone left on the seat, and moves on from a skipped turn', () => {
    const fresh = planner.setOff(['five', 'ten'], GAMES, 60, START);
    const idle = planner.withRoundPlayed(deal(fresh, 'ten', 'sums', 1), 'id', 20 * MINUTE, START);
    expect(planner.starsOf(idle, 'ten')).to.equal(1);
    expect(planner.nextPlayer(planner.withTurnSkipped(idle, 'five', START))).to.equal('ten');
  });
});
