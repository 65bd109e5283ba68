import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { vars } from '../../../frame/directives.js';
import type { Board } from '../../../frame/game.js';
import { launchSite } from '../art/launch-site.js';
import type { Mood } from '../art/pilot.js';
import { rocket } from '../art/rocket.js';
import type { RocketOptions } from '../options.js';
import type { Move, State } from '../rules/classic.js';
import { fuelOf, outcomeOf, timesIn, type Puzzle } from '../rules/puzzle.js';
import { livesView, totalsView } from './gauges.js';
import { keysView } from './keys.js';
import { wordView } from './word.js';

function moodOf(puzzle: Puzzle): Mood {
  const outcome = outcomeOf(puzzle);
  if (outcome) return outcome === 'won' ? 'thrilled' : 'dizzy';
  const latest = puzzle.guesses.at(-1);
  if (latest === undefined) return 'ready';
  return timesIn(puzzle, latest) > 0 ? 'pleased' : 'startled';
}

export function boardView({ state, totals, play }: Board<RocketOptions, State, Move>): TemplateResult {
  const mood = moodOf(state);
  const before = { ...state, guesses: state.guesses.slice(0, -1) };
  return html`<div class="mission ${mood}">
    <div class="stage" ${vars({ fuel: fuelOf(state), 'fuel-before': fuelOf(before) })}>
      ${keyed(state.guesses.length, launchSite(rocket(mood)))} ${livesView(state)} ${totalsView(totals)}
    </div>
    <div class="console">${wordView(state)} ${keysView(state, play)}</div>
  </div>`;
}
