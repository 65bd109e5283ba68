import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from '../../games/type-invaders/content/characters.js';
import { rowsOf, type Key, type LayoutId } from '../../games/type-invaders/content/layouts.js';
import { asList, tally, tile, type Statuses } from './marks.js';

export function keysChart(statuses: Statuses, layout: LayoutId): TemplateResult {
  const rows = rowsOf(layout);
  const keyboard = (layer: keyof Key, label: string): TemplateResult =>
    html`<div class="keyboard" role="img" aria-label=${label}>
      ${rows.map((row) => html`<div>${row.map((key) => tile(key[layer], statuses.get(key[layer])))}</div>`)}
    </div>`;
  const hasUsedShift = rows.flat().some(({ shifted }) => statuses.has(shifted));
  return html`${keyboard('plain', 'Heat map of the keyboard')}
  ${
    hasUsedShift
      ? html`<h3>With Shift</h3>
          ${keyboard('shifted', 'Heat map of the keyboard with Shift')}`
      : nothing
  }
  ${tally(statuses)} ${asList('Keys', statuses, nameOf)}`;
}
