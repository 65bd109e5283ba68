import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { LitElement } from 'lit';
import type {
  BalloonGame,
  GameEventMap,
  PictogramDeck,
  RocketHangman,
  SimonBoard,
  TypeInvaders,
} from './index.js';

type Options<Game> = Partial<Omit<Game, keyof LitElement | 'phase' | 'start' | 'pause' | 'resume' | 'reset'>>;

/** React 19 hands a custom element's `game-end` event to the prop `ongame-end`. */
type Listeners = { [Name in keyof GameEventMap as `on${Name}`]?: (event: GameEventMap[Name]) => void };

type Props<Game> = DetailedHTMLProps<HTMLAttributes<Game>, Game> & Options<Game> & Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one
  namespace JSX {
    interface IntrinsicElements {
      'balloon-game': Props<BalloonGame>;
      'pictogram-deck': Props<PictogramDeck>;
      'rocket-hangman': Props<RocketHangman>;
      'simon-board': Props<SimonBoard>;
      'type-invaders': Props<TypeInvaders>;
    }
  }
}
