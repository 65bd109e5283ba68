/** A finished round, with whatever a test cares about changed. */
export const roundRecord = (changes = {}) => ({
  id: 'round',
  player: 'guest',
  game: 'balloon-game',
  contest: 'mode=classic',
  outcome: 'won',
  stars: 2,
  score: 7,
  scoreUnit: 'points',
  lowerIsBetter: false,
  durationMs: 30_000,
  endedAt: Date.UTC(2026, 0, 1),
  practice: [{ item: '7×8', right: 1, wrong: 0, ms: 2000 }],
  signature: '',
  ...changes,
});

/** The save that such a round had while it was being played. */
export const saveOf = ({ id, player, game, contest }) => ({
  id,
  player,
  game,
  contest,
  slot: '',
  options: { mode: 'classic' },
  round: { state: {}, now: 0, random: 1 },
  practice: [],
});
