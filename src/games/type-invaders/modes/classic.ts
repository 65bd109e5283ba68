import { html } from 'lit';
import type { Ending, Finish, KeyPress, Mode } from '../../../frame/game.js';
import type { Tune } from '../../../frame/sound/notes.js';
import { firePicture, readPicture, shipsPicture } from '../art/how-to.js';
import { invader } from '../art/invaders.js';
import { charactersFor, nameOf } from '../content/characters.js';
import { march } from '../music.js';
import type { TypeInvadersOptions } from '../options.js';
import { classicRules, KEYS, targetOf, type ClassicSetup, type ClassicState } from '../rules/classic.js';
import { isCharacter, type TypingMove } from '../rules/typing.js';
import { classicView, type ClassicBoard } from '../view/classic.js';

const LIMIT_MS: Record<TypeInvadersOptions['pace'], number | null> = {
  untimed: null,
  steady: 2000,
  fast: 1000,
};

function ending({ state }: ClassicBoard, { outcome, score, stars }: Finish): Ending {
  if (outcome === 'won')
    return {
      title: 'Planet saved!',
      message: `You zapped all ${KEYS} invaders.`,
    };
  const tally = score > 0 ? `You zapped ${score} of ${KEYS}.` : 'Every pilot starts here.';
  if (state.ships > 0) {
    const advice = stars > 1 ? 'Great flying!' : 'For more time, change the pace in Options.';
    return { title: 'Wave over', message: `${tally} ${advice}` };
  }
  return {
    title: 'Out of ships',
    message: `${tally} Have another go!`,
    detail: html`<p class="last-key">
      ${invader(state.index)} The key was
      <kbd>${state.plan.items[state.index]}</kbd>
    </p>`,
  };
}

export const classic: Mode<TypeInvadersOptions, ClassicSetup, ClassicState, TypingMove> = {
  label: 'Classic',
  howTo: [
    { picture: readPicture, text: 'Each invader carries a key.' },
    { picture: firePicture, text: `Type it to fire. Zap all ${KEYS} to win!` },
    {
      picture: shipsPicture,
      text: 'A wrong key costs one of your five ships.',
    },
  ],
  scoreUnit: 'points',
  scoreboard: true,
  rules: classicRules,
  prepare: ({ level, layout, pace }: TypeInvadersOptions): ClassicSetup => ({
    characters: charactersFor(level, layout),
    layout,
    limitMs: LIMIT_MS[pace],
  }),
  view: classicView,
  describe(state: ClassicState): string {
    const target = targetOf(state);
    return `Keys to go: ${KEYS - state.index}. Ships left: ${state.ships}. ${target === null ? 'Get ready.' : `Type ${nameOf(target)}.`}`;
  },
  moveForKey: ({ key, capsLock }: KeyPress): TypingMove | undefined =>
    isCharacter(key) ? { kind: 'type', character: key, capsLock } : undefined,
  ending,
  music: (state: ClassicState): Tune => march(targetOf(state) === null ? 0 : (state.index + 1) / KEYS),
};
