import type { GameElement } from '../../frame/game-element.js';
import type { GameOptions } from '../../frame/options.js';
import { catalogue } from '../catalogue.js';
import { loadGame } from '../load-game.js';
import { router } from '../router.js';
import { readiness } from './readiness.js';

/** Leaves room between two games for a tap to be answered. */
const GAP_MS = 50;

/** Draws a game's set-up unseen. The first drawing is the slow one: it compiles code, parses templates and styles, and shapes text. */
async function rehearse(tag: string): Promise<void> {
  const game = document.createElement(tag) as GameElement<GameOptions>;
  game.noSave = true;
  const wings = document.createElement('div');
  wings.inert = true;
  wings.style.cssText = 'position: fixed; inset: 0; visibility: hidden';
  wings.attachShadow({ mode: 'closed' }).append(game);
  document.body.append(wings);
  await game.updateComplete;
  await document.fonts.ready;
  game.getBoundingClientRect();
  wings.remove();
}

/** While a child looks at home, readies each game, so that its tile opens at once. It costs no download. */
export async function warmUp(): Promise<void> {
  for (const poster of catalogue) {
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    if (
      readiness.stage !== 'ready' ||
      !navigator.serviceWorker.controller ||
      !router.atHome ||
      document.hidden
    )
      return;
    await loadGame(poster);
    await rehearse(poster.tag);
  }
}
