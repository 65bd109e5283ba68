import { html, nothing, type TemplateResult } from 'lit';
import { vars } from '../../frame/directives.js';
import type { Poster } from '../../frame/game.js';
import { playIcon, starIcon } from '../../frame/icons.js';
import type { Journey, Player } from '../../storage/tables.js';
import { avatarOf } from '../players/avatars.js';
import { inHoursAndMinutes } from './duration.js';
import { minutesLeft, teamStars } from './planner.js';

const STEP_MINUTES = 15;

/** Answers "are we there yet?", and lets a grown-up move the arrival. */
export function clock(journey: Journey, now: number, change: (minutes: number) => void): TemplateResult {
  const left = minutesLeft(journey, now);
  const step = (minutes: number, label: string, face: string): TemplateResult =>
    html`<button
      class="button round"
      aria-label="${STEP_MINUTES} minutes ${label}"
      @click=${(): void => change(minutes)}
    >
      ${face}${STEP_MINUTES}
    </button>`;
  return html`<div class="clock">
    ${left > 0 ? step(-STEP_MINUTES, 'sooner', '−') : nothing}
    <p role="status">${left > 0 ? html`<b>${inHoursAndMinutes(left)}</b> to go` : 'Not there yet?'}</p>
    ${step(STEP_MINUTES, 'longer', '+')}
  </div>`;
}

export function starMeter(journey: Journey): TemplateResult {
  const { earned, goal } = teamStars(journey);
  return html`<p class="meter" ${vars({ share: Math.min(earned / goal, 1) })}>
    ${starIcon}<span
      >${earned < goal ? `Team stars: ${earned} of ${goal}` : `Goal reached: ${earned} stars!`}</span
    >
  </p>`;
}

export function passThePhone(
  player: Player,
  poster: Poster,
  go: () => void,
  skip: (() => void) | undefined,
): TemplateResult {
  return html`<div class="pass">
      <span class="face">${avatarOf(player)}</span>
      <h2><small>${skip ? 'Pass the phone to' : 'Your turn,'}</small> <bdi>${player.name}</bdi></h2>
      <span class="next-game" role="img" aria-label=${poster.title} ${vars({ colour: poster.colour })}
        >${poster.picture}</span
      >
    </div>
    <div class="actions">
      ${skip ? html`<button class="button" @click=${skip}>Skip</button>` : nothing}
      <button class="button main" @click=${go}>${playIcon}Ready!</button>
    </div>`;
}
