import { html, type TemplateResult } from 'lit';
import type { RoundRecord, Score } from '../../core/summary.js';
import { GUEST } from '../../storage/profile.js';
import type { Cabinet } from '../cabinet.js';
import { trophyIcon } from '../icons.js';

const LONGEST_SIGNATURE = 24;

/** The scores to beat: those of the round in hand or, at set-up, of the next one. */
export function contestScores({ rounds, configuration, profile }: Cabinet): Score[] {
  const contest =
    rounds.current?.saved.contest ?? configuration.contest(profile.options, configuration.usage.practise);
  return profile.data.summary.scores[contest] ?? [];
}

function signatureField({ profile }: Cabinet, record: RoundRecord): TemplateResult {
  const sign = (event: Event): void => profile.sign(record, (event.target as HTMLInputElement).value.trim());
  return html`<input
    aria-label="Your name"
    placeholder="Your name"
    maxlength=${LONGEST_SIGNATURE}
    autocomplete="off"
    spellcheck="false"
    value=${record.signature}
    @input=${sign}
  />`;
}

export function scoreboard(cabinet: Cabinet): TemplateResult {
  const scores = contestScores(cabinet);
  const latest = cabinet.rounds.current?.ended?.record;
  const { player } = cabinet.profile.owner;
  const nameOn = ({ id, signature }: Score): unknown => {
    if (player !== GUEST) return player;
    return id === latest?.id ? signatureField(cabinet, latest) : signature || 'Guest';
  };
  if (scores.length === 0)
    return html`<p class="scores-empty">${trophyIcon}No scores yet. Yours can be the first!</p>`;
  return html`<ol class="scores" aria-label="Best scores">
    ${scores.map(
      (score) =>
        html`<li aria-current=${score.id === latest?.id}>
          <bdi>${nameOn(score)}</bdi><b>${score.score}</b>
        </li>`,
    )}
  </ol>`;
}
