import { html, nothing, type TemplateResult } from 'lit';
import { amountOf } from '../../core/wording.js';
import type { Cabinet } from '../cabinet.js';
import type { CurrentRound } from '../controllers/round.js';
import type { Ending } from '../game.js';
import { optionsIcon, playIcon, starIcon, tickIcon, trophyIcon } from '../icons.js';
import { mainButton, roundButton } from './buttons.js';
import { dialog } from './dialog.js';
import { pickers } from './pickers.js';
import { scoreboard } from './scoreboard.js';

/** A finger still on its way down as the result appears must not dismiss it. */
const BOUNCE_MS = 400;

export function resultPanel(
  cabinet: Cabinet,
  { mode }: CurrentRound,
  { record, finish, shownAt }: NonNullable<CurrentRound['ended']>,
  { title, message, detail }: Ending,
): TemplateResult {
  const ignoreBounce = {
    capture: true,
    handleEvent(event: Event): void {
      if (performance.now() - shownAt < BOUNCE_MS) event.stopPropagation();
    },
  };
  const body = html`
    <div class="standing">
      <div class="stars" role="img" aria-label="${finish.stars} of 3 stars">
        ${[1, 2, 3].map((star) => html`<i data-earned=${star <= finish.stars}>${starIcon}</i>`)}
      </div>
      <p class="tally">
        ${amountOf(finish.score, mode.scoreUnit)}
        ${finish.personalBest ? html`<span class="new-best">${trophyIcon}New best!</span>` : nothing}
      </p>
      <p>${message}</p>
      ${cabinet.profile.lastSaved === record.id ? html`<small class="saved">${tickIcon}Saved</small>` : nothing}
    </div>
    ${detail ? html`<div class="result-detail">${detail}${mode.scoreboard ? scoreboard(cabinet) : nothing}</div>` : nothing}
  `;
  const actions = html`
    ${pickers(cabinet, (_, name) => name === 'level')}
    <div class="actions">
      ${roundButton('Change game', optionsIcon, () => cabinet.reset())}
      ${mainButton('Play again', playIcon, () => void cabinet.start())}
    </div>
  `;
  return html`<div role="presentation" @click=${ignoreBounce}>
    ${dialog('result', title, body, html`<slot name="next">${actions}</slot>`)}
  </div>`;
}
