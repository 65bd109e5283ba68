import type { Outcome } from '../core/rules.js';

interface Source {
  /** The element's tag. */
  game: string;
  player: string;
}

export interface RoundDetail extends Source {
  roundId: string;
}

export interface AnswerDetail extends Source {
  item: string;
  correct: boolean;
  ms: number;
}

export interface EndDetail extends RoundDetail {
  outcome: Outcome;
  score: number;
  scoreUnit: string;
  personalBest: boolean;
  durationMs: number;
}

export interface ErrorDetail extends Source {
  code: 'invalid-attribute' | 'load-failed' | 'storage-failed';
  message: string;
}

export interface GameEventMap {
  'game-start': CustomEvent<RoundDetail>;
  'game-pause': CustomEvent<RoundDetail>;
  'game-resume': CustomEvent<RoundDetail>;
  'game-answer': CustomEvent<AnswerDetail>;
  'game-end': CustomEvent<EndDetail>;
  'game-error': CustomEvent<ErrorDetail>;
}

declare global {
  // The events bubble, so any element, the document or the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface can merge
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export function emit<Name extends keyof GameEventMap>(
  target: EventTarget,
  name: Name,
  { game, player }: Source,
  detail: Omit<GameEventMap[Name]['detail'], keyof Source>,
): void {
  target.dispatchEvent(
    new CustomEvent(name, { bubbles: true, composed: true, detail: { game, player, ...detail } }),
  );
}
