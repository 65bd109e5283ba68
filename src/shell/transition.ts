/** Grows a new screen out of the tile that was tapped, or fades it in. */
export function openFrom(screen: HTMLElement, tile: DOMRect | undefined): Animation {
  const from: Keyframe = { opacity: 0, offset: 0 };
  if (tile) {
    const across = tile.x + tile.width / 2 - innerWidth / 2;
    const down = tile.y + tile.height / 2 - innerHeight / 2;
    from.transform = `translate(${across}px, ${down}px) scale(${tile.width / innerWidth})`;
    from.opacity = 0.6;
  }
  return screen.animate([from], { duration: 260, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' });
}
