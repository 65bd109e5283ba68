import { css, html, type TemplateResult } from 'lit';
import type { Text } from '../../core/message.js';
import { playIcon, tickIcon } from '../../frame/icons.js';
import { languageOf, t } from '../../frame/text.js';
import type { Player } from '../../storage/tables.js';
import { catalogue } from '../catalogue.js';
import { guest, nameOf } from '../household.js';
import { avatarOf } from '../players/avatars.js';
import { posterPicture } from '../poster-picture.js';
import { inHoursAndMinutes } from './duration.js';
import { LONGEST_MINUTES, SHORTEST_MINUTES } from './timing.js';
import { wording } from './wording.js';

const USUAL_MINUTES = 60;

/** A picture that is ticked or not. The last one ticked stays ticked. */
function pictureBox(
  group: string,
  value: string,
  picture: unknown,
  name: Text,
  ticked: boolean,
): TemplateResult {
  const keepOne = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    if (box.form && !new FormData(box.form).has(group)) box.checked = true;
  };
  return html`<label class="picture-box ${group}">
    <input type="checkbox" name=${group} value=${value} ?checked=${ticked} @change=${keepOne} />
    <span class="art" aria-hidden="true">${picture}</span><bdi>${t(name)}</bdi
    ><i class="chosen-mark">${tickIcon}</i>
  </label>`;
}

/** Outside the form, so that it can keep a place of its own while the form scrolls. */
export function setOffButton(): TemplateResult {
  return html`<div class="action-bar set-off">
    <button class="button main" form="trip">${playIcon}${t(wording.setOff)}</button>
  </div>`;
}

export function setupForm(
  players: readonly Player[],
  setOff: (players: string[], games: string[], minutes: number) => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    setOff(
      fields.getAll('players') as string[],
      fields.getAll('games') as string[],
      Number(fields.get('minutes')),
    );
  };
  const showLength = ({ target }: Event): void => {
    const slider = target as HTMLInputElement;
    slider.ariaValueText = inHoursAndMinutes(slider.valueAsNumber).in(languageOf(slider));
    (slider.form?.elements.namedItem('shown') as HTMLOutputElement).value = slider.ariaValueText;
  };
  return html`<form id="trip" class="card" @submit=${submit}>
    <fieldset>
      <legend>${t(wording.who)}</legend>
      ${[...players, guest].map((player) => pictureBox('players', player.id, avatarOf(player), nameOf(player), player !== guest || players.length === 0))}
      <a class="button" href="#/players">${t(wording.add)}</a>
    </fieldset>
    <label class="length">
      <span
        >${t(wording.howLong)} <output name="shown" .value=${t(inHoursAndMinutes(USUAL_MINUTES))}></output
      ></span>
      <input
        type="range"
        name="minutes"
        min=${SHORTEST_MINUTES}
        max=${LONGEST_MINUTES}
        step="15"
        value=${USUAL_MINUTES}
        aria-label=${t(wording.howLongInMinutes)}
        @input=${showLength}
      />
    </label>
    <fieldset>
      <legend>${t(wording.whichGames)}</legend>
      ${catalogue.map(({ tag, picture, subject }) => pictureBox('games', tag, posterPicture(picture), subject, true))}
    </fieldset>
  </form>`;
}

export const setupFormStyles = css`
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3em, 17.5%), 1fr));
    gap: 0.3em;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .length > span {
    margin-bottom: 0.3em;
    padding: 0;
    font:
      1.1em 'Arcade Puff',
      sans-serif;
  }
  fieldset .button {
    padding: 0;
    font-size: 0.85em;
  }
  .picture-box {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.1em;
    padding: 0.25em 0.1em;
    border-radius: 0.8em;
    background: var(--well);
  }
  .picture-box input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .picture-box input:checked {
    border: 0.15em solid var(--navy);
  }
  .picture-box input:checked ~ .chosen-mark {
    z-index: 1;
    display: block;
    pointer-events: none;
  }
  .picture-box input:not(:checked) ~ .art {
    opacity: 0.45;
    filter: grayscale(1);
  }
  .picture-box .art {
    width: 72%;
    aspect-ratio: 1;
    overflow: clip;
    border-radius: 0.5em;
  }
  .picture-box .art > svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .picture-box bdi {
    max-width: 100%;
    overflow: hidden;
    font-size: max(11px, 0.7em);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .length {
    display: grid;
  }
  .length output {
    color: var(--accent);
  }
  .length input {
    height: 48px;
    margin: 0;
    accent-color: var(--accent);
  }
`;
