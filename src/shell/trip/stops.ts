import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../../core/message.js';
import { vars } from '../../frame/directives.js';
import type { Poster } from '../../frame/game.js';
import { icon, playIcon, starIcon } from '../../frame/icons.js';
import { t } from '../../frame/text.js';
import type { Journey, Player } from '../../storage/tables.js';
import { nameOf } from '../household.js';
import { avatarOf } from '../players/avatars.js';
import { posterPicture } from '../poster-picture.js';
import { wording as app } from '../wording.js';
import { inHoursAndMinutes } from './duration.js';
import { teamStars } from './planner.js';
import { minutesLeft } from './timing.js';
import { wording } from './wording.js';

const STEP_MINUTES = 15;
const flagIcon = icon('M6 21V4h13l-3 4.5 3 4.5H6');
const mapIcon = icon('m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14');
const skipIcon = icon('m5 6 7 6-7 6m8-12 7 6-7 6');

function place(name: Text, picture: TemplateResult, act: () => void): TemplateResult {
  return html`<button class="button place" @click=${act}>${picture}<span>${t(name)}</span></button>`;
}

export function arrivedButton(arrive: () => void): TemplateResult {
  return place(wording.arrived, flagIcon, arrive);
}

/** Whose round is paused, and the ways out of it, for a grown-up whose child has fallen asleep. */
export function layBy(
  player: Player,
  showMap: () => void,
  skip: (() => void) | undefined,
  arrive: () => void,
): TemplateResult {
  return html`<div class="lay-by" role="group" aria-label=${t(app.roadTrip)}>
    <p class="whose">${avatarOf(player)}<bdi>${t(nameOf(player))}</bdi></p>
    ${place(wording.map, mapIcon, showMap)}${skip && place(wording.skip, skipIcon, skip)}${arrivedButton(arrive)}
  </div>`;
}

/** Answers "are we there yet?", and lets a grown-up move the arrival. */
export function clock(journey: Journey, now: number, change: (minutes: number) => void): TemplateResult {
  const left = minutesLeft(journey, now);
  const step = (minutes: number, label: Text, face: string): TemplateResult =>
    html`<button class="button round" aria-label=${t(label)} @click=${(): void => change(minutes)}>
      ${face}${STEP_MINUTES}
    </button>`;
  return html`<div class="clock">
    ${left > 0 ? step(-STEP_MINUTES, wording.sooner({ count: STEP_MINUTES }), '−') : nothing}
    <p role="status">
      ${left > 0 ? html`<b>${t(inHoursAndMinutes(left))}</b> ${t(wording.toGo)}` : t(wording.notThere)}
    </p>
    ${step(STEP_MINUTES, wording.longer({ count: STEP_MINUTES }), '+')}
  </div>`;
}

export function starMeter(journey: Journey): TemplateResult {
  const { earned: count, goal } = teamStars(journey);
  return html`<p class="meter" ${vars({ share: Math.min(count / goal, 1) })}>
    ${starIcon}<span
      >${t(count < goal ? wording.teamStars({ count, goal }) : wording.goalReached({ count }))}</span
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
      <h2><small>${t(skip ? wording.passTo : wording.yourTurn)}</small> <bdi>${t(nameOf(player))}</bdi></h2>
      <span class="next-game" role="img" aria-label=${t(poster.title)} ${vars({ colour: poster.colour })}
        >${posterPicture(poster.picture)}</span
      >
    </div>
    <div class="actions">
      ${skip ? html`<button class="button" @click=${skip}>${t(wording.skip)}</button>` : nothing}
      <button class="button main" @click=${go}>${playIcon}${t(wording.ready)}</button>
    </div>`;
}
