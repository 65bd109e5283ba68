import { statusOf, type Memory, type Status } from '../../core/mastery.js';
import type { Level } from '../../core/rules.js';
import { factOf } from '../../games/balloon-game/rules/facts.js';
import { sets } from '../../games/pictogram-deck/content/sets.js';
import { charactersFor } from '../../games/type-invaders/content/characters.js';
import type { LayoutId } from '../../games/type-invaders/content/layouts.js';
import { keyIn } from '../../games/type-invaders/rules/keystrokes.js';
import type { Memories } from '../../storage/tables.js';

type Attributes = Record<string, string>;

export interface Suggestion {
  game: string;
  item: string;
  status: Status;
  /** The game's attributes for a round on this item. */
  attributes: Attributes;
}

const SUGGESTIONS = 3;
const MOST_URGENT_FIRST: readonly Status[] = ['missed', 'due', 'learning'];
const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** The options under which a game asks for an item; null if it never would. */
function optionsFor(game: string, item: string, layout: LayoutId): Attributes | null {
  switch (game) {
    case 'balloon-game': {
      const fact = factOf(item);
      return fact && { operation: fact.operation };
    }
    case 'rocket-hangman':
      return { mode: 'classic' };
    case 'type-invaders': {
      const level = LEVELS.find((candidate) => charactersFor(candidate, layout).includes(item));
      return level ? { mode: 'classic', level } : null;
    }
    case 'pictogram-deck': {
      const index = sets.findIndex(({ cards }) => cards.some(({ character }) => character === item));
      return index < 0 ? null : { mode: 'review', set: `${index + 1}` };
    }
    default:
      return null;
  }
}

function weakestFirst(first: Memory, second: Memory): number {
  return first.accuracy - second.accuracy || second.lastMet - first.lastMet;
}

/** Misses, then what is due, then what is half learnt. Among equals the games take turns. */
export function practiseNext(memories: readonly Memories[], layout: LayoutId, today: number): Suggestion[] {
  const all = MOST_URGENT_FIRST.flatMap((status) =>
    memories
      .flatMap(({ player, game, items }) =>
        items
          .filter((memory) => statusOf(memory, today) === status)
          .sort(weakestFirst)
          .map((memory) => ({ ...memory, item: keyIn(memory.item) }))

          .flatMap((memory) => {
            const options = optionsFor(game, memory.item, layout);
            return options ? [{ memory, attributes: { practise: memory.item, player, ...options } }] : [];
          })
          .map((candidate, turn) => ({ ...candidate, game, turn })),
      )
      .sort((first, second) => first.turn - second.turn || weakestFirst(first.memory, second.memory))
      .map(({ game, memory, attributes }) => ({ game, item: memory.item, status, attributes })),
  );
  // A key can be weak on both kinds of keyboard.
  const isFirst = (suggestion: Suggestion): boolean =>
    suggestion === all.find(({ game, item }) => game === suggestion.game && item === suggestion.item);
  return all.filter(isFirst).slice(0, SUGGESTIONS);
}
