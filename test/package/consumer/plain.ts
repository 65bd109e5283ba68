import 'backseat-arcade/all';

document.addEventListener('game-end', ({ detail }) => {
  document.querySelector('body > output')!.textContent = `${detail.game} ${detail.outcome}`;
});
