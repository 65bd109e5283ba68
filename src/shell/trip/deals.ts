import { statusOf } from '../../core/mastery.js';
import type { Deal, Journey, Memories } from '../../storage/tables.js';
import { courseOf } from '../courses.js';
import { roundsFor } from '../road/chooser.js';
import { readChild } from '../road/traveller.js';
import { nextGame, nextPlayer } from './planner.js';

/** How many things a player has missed or has due, by game. */
function needsIn(memories: readonly Memories[], today: number): Map<string, number> {
  return new Map(
    memories.map(({ game, items }) => [
      game,
      items.filter((memory) => ['missed', 'due'].includes(statusOf(memory, today))).length,
    ]),
  );
}

/** Who plays what next, given everyone's memories. */
export function nextDeal(journey: Journey, memories: readonly Memories[], today: number): Deal {
  const player = nextPlayer(journey);
  const own = memories.filter((other) => other.player === player);
  const game = nextGame(journey, player, needsIn(own, today));
  return { player, game, attributes: courseOf(game)?.shortRound ?? {}, answers: 0 };
}

/**
 * A child's turns in a subject are the round that Next would give and, for a change, a short round of free play.
 * Free play can be lost and may need reading, so Reception keeps to the course.
 */
export async function followingCourse(deal: Deal, { turns }: Journey): Promise<Deal> {
  const turnsBefore = turns.filter(({ player, game }) => player === deal.player && game === deal.game).length;
  const child = await readChild(deal.player);
  if (turnsBefore % 2 === 1 && child.year !== 0) return deal;
  const rounds = roundsFor({ ...child, legs: [], tasks: [] });
  return { ...deal, attributes: (rounds.find(({ game }) => game === deal.game) ?? deal).attributes };
}
