import 'backseat-arcade/type-invaders';

const game = document.createElement('type-invaders');
game.addEventListener('game-answer', ({ detail }): boolean => detail.correct);
game.layout = 'uk';
// @ts-expect-error -- there is no such layout
game.layout = 'abc';
