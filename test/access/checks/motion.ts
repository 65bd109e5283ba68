/** In the page: ends every animation that has an end, and names those that moved something smoothly. */
export function settle() {
  const { roots, nameOf } = window.tools;
  function glides(animation, { target, pseudoElement }, endTime) {
    const poses = [0.1, 0.13, 0.16].map((share) => {
      animation.currentTime = share * endTime;
      const { transform, translate, rotate, scale } = getComputedStyle(target, pseudoElement);
      return [transform, translate, rotate, scale].join();
    });
    return new Set(poses).size === poses.length;
  }

  return roots()
    .flatMap((root) => root.getAnimations())
    .flatMap((animation) => {
      const { effect, animationName } = animation;
      const { endTime } = effect.getComputedTiming();
      const isEndless = endTime === Infinity;
      const moves = isEndless || (animationName && glides(animation, effect, endTime));
      if (!isEndless) animation.finish();
      return moves ? `${nameOf(effect.target)} moves (${animationName})` : [];
    });
}
