import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { amountOf } from '../../../core/wording.js';
import { vars } from '../../../frame/directives.js';
import { rosetteShape, stopwatchPicture } from '../art/badges.js';
import { colourAt } from '../art/balloon.js';
import { STREAK_STEP } from '../rules/popping.js';
import { LAST_SECONDS, SPRINT_SECONDS } from '../rules/sprint.js';

const SHORTEST_STREAK = 2;

/** A rosette that counts right answers in a row, and changes colour at each step. */
export function streakBadge(streak: number): TemplateResult | typeof nothing {
  if (streak < SHORTEST_STREAK) return nothing;
  const look = `${colourAt(Math.floor(streak / STREAK_STEP))} ${streak % STREAK_STEP === 0 ? 'stepped' : ''}`;
  const badge = html`<p class="streak ${look}">
    <svg viewBox="0 0 100 100" aria-hidden="true">${rosetteShape}</svg><b>${streak}</b>
    <small>in a row</small>
  </p>`;
  return html`${keyed(streak, badge)}`;
}

export function timer(secondsLeft: number): TemplateResult {
  return html`<div
    class="sprint-timer ${secondsLeft <= LAST_SECONDS ? 'closing' : ''}"
    role="timer"
    aria-label="${amountOf(secondsLeft, 'seconds')} left"
    ${vars({ share: secondsLeft / SPRINT_SECONDS })}
  >
    ${stopwatchPicture}<span class="sprint-track"><i></i></span><b>${secondsLeft}</b>
  </div>`;
}
