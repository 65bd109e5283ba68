import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { vars } from '../../../frame/directives.js';
import { ufo } from '../art/craft.js';
import { invader } from '../art/invaders.js';
import { GROUND } from '../rules/invaders/descent.js';
import { splitAt, widthOf } from '../rules/invaders/spelling.js';
import { isFighting, targetOf, type Invader, type InvadersState } from '../rules/invaders/state.js';

const LONGEST_LINE = 23;

function mothership(shields: number): TemplateResult {
  const pips = Array.from({ length: shields }, () => html`<i></i>`);
  return html`<span class="mothership"><span class="shields">${pips}</span>${ufo}</span>`;
}

function raider(attacker: Invader, state: InvadersState): TemplateResult {
  const { id, word, typed, row, left, width, shields } = attacker;
  const isTarget = isFighting(state) && attacker === targetOf(state);
  const [done, next, rest] = splitAt(word, typed);
  const lines = Math.ceil(widthOf(word) / LONGEST_LINE);
  const classes = {
    raider: true,
    locked: typed > 0,
    close: state.descent.from - row >= GROUND - 1,
    boss: shields !== null,
  };
  const slips = isTarget ? state.slips : 0;
  const hull = html`<span class="hull ${typed > 0 ? 'struck' : ''}"
    >${shields === null ? invader(id) : mothership(shields)}</span
  >`;
  // prettier-ignore
  const tag = html`<span class="tag ${slips > 0 ? 'dodging' : ''}" part=${isTarget ? 'prompt' : nothing}><s>${done}</s><u>${next}</u>${rest}</span>`;
  return html`<div
    class=${classMap(classes)}
    ${vars({ rank: row, left, width, lines, letters: Math.ceil(widthOf(word) / lines), beat: id % 4 })}
  >
    ${keyed(typed, hull)}${keyed(slips, tag)}
  </div>`;
}

/** One compositor animation moves every invader. Swapping its name restarts it for each leg. */
export function convoy(state: InvadersState): TemplateResult {
  const { leg, from, rowMs } = state.descent;
  const motion = rowMs === null ? '' : leg % 2 === 0 ? 'even-leg' : 'odd-leg';
  return html`<div class="convoy ${motion}" ${vars({ from, 'row-time': `${rowMs ?? 0}ms` })}>
    ${repeat(
      state.invaders,
      ({ id, shields }) => (shields === null ? id : 'mothership'),
      (attacker) => raider(attacker, state),
    )}
  </div>`;
}
