import type { Random } from '../../src/core/random.js';
import { itemOf, type Fact } from '../../src/games/balloon-game/rules/facts.js';

/** Time between sittings wears memory down at this fraction of the rate of time spent playing. */
const RESTING_RATE = 0.025;
export const NIGHT_SECONDS = 86_400 * RESTING_RATE;
const SLOWEST_DECAY = 0.18;
/** The fresher a fact is when met, the faster that meeting fades: cramming pays less than spacing. */
const CRAMMING = 0.22;
/** The activation at which recall is an even chance, and how sharply the chance rises there. */
const THRESHOLD = -0.7;
const NOISE = 0.25;
/** Meeting 7 × 8 counts this much towards 8 × 7. */
const TRANSFER = 0.5;
const SLIPS = 0.03;
const LESSONS = 12;
/** How much each number helps: ones and tens follow a rule, and sevens follow none. */
const EASE: Record<number, number> = {
  1: 0.8,
  10: 0.5,
  2: 0.3,
  11: 0.2,
  5: 0.2,
  7: -0.15,
  8: -0.15,
  12: -0.15,
};

interface Trace {
  at: number;
  decay: number;
  size: number;
}

/**
 * A learner in the style of ACT-R, sharing nothing with the scheduler: each meeting with a fact leaves
 * a trace that fades by a power law, and recall depends on the sum of the traces.
 */
export class SimulatedChild {
  #seconds = 0;
  readonly #traces = new Map<string, Trace[]>();
  readonly #ease = new Map<string, number>();

  constructor(
    facts: readonly Fact[],
    tablesTaught: readonly number[],
    private readonly random: Random,
  ) {
    const spread = (width: number): number => (random.fraction() - random.fraction()) * width;
    const aptitude = spread(0.3);
    for (const fact of facts) {
      const help = (EASE[fact.left] ?? 0) + (EASE[fact.right] ?? 0);
      this.#ease.set(itemOf(fact), aptitude + help + spread(0.4) - 0.2);
    }
    const taught = facts.filter(({ right }) => tablesTaught.includes(right));
    for (let lesson = 0; lesson < LESSONS; lesson++) {
      for (const fact of taught) this.study(fact);
      this.wait(7 * NIGHT_SECONDS);
    }
  }

  wait(seconds: number): void {
    this.#seconds += seconds;
  }

  /** The chance of recalling the fact now, with no balloons to choose from. */
  recall(fact: Fact): number {
    const activation = Math.log(this.#strength(fact));
    return 1 / (1 + Math.exp((THRESHOLD - activation) / NOISE));
  }

  recalls(fact: Fact): boolean {
    return this.random.fraction() < this.recall(fact) * (1 - SLIPS);
  }

  /** Sees the fact with its answer. */
  study(fact: Fact): void {
    this.#leaveTrace(fact, 1);
    if (fact.left !== fact.right) this.#leaveTrace({ ...fact, left: fact.right, right: fact.left }, TRANSFER);
  }

  #leaveTrace(fact: Fact, size: number): void {
    const trace = { at: this.#seconds, decay: SLOWEST_DECAY + CRAMMING * this.#strength(fact), size };
    this.#traces.set(itemOf(fact), [...(this.#traces.get(itemOf(fact)) ?? []), trace]);
  }

  #strength(fact: Fact): number {
    const traces = (this.#traces.get(itemOf(fact)) ?? []).reduce(
      (sum, { at, decay, size }) => sum + size * Math.max(1, this.#seconds - at) ** -decay,
      0,
    );
    return traces * Math.exp(this.#ease.get(itemOf(fact)) ?? 0);
  }
}
