import { BalloonGame, type EndDetail, type Phase } from 'backseat-arcade';
import 'backseat-arcade/react';
import { createRef } from 'react';

const game: BalloonGame = document.createElement('balloon-game');
export const phase: Phase = game.phase;
game.addEventListener('game-end', ({ detail }): EndDetail => detail);
// @ts-expect-error -- there is no such level
game.level = 'impossible';
// @ts-expect-error -- only the end of a round has a score
game.addEventListener('game-start', ({ detail }) => detail.score);

export const page = (
  <>
    <balloon-game
      ref={createRef<BalloonGame>()}
      tables="6 7 8"
      noSave
      ongame-end={({ detail }) => detail.score.toFixed()}
    />
    <rocket-hangman words={['moon', { word: 'star', clue: 'It twinkles.' }]} />
    <type-invaders pace="untimed" />
    <pictogram-deck cards={[{ character: '山' }]} />
    {/* @ts-expect-error -- that mode belongs to another game */}
    <simon-board mode="sprint" />
  </>
);
