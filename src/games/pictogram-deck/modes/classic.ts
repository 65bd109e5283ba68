import { html, type TemplateResult } from 'lit';
import type { Ending, Mode } from '../../../frame/game.js';
import { lantern } from '../art/ornaments.js';
import { sampleBack, sampleFace } from '../art/samples.js';
import { cardsOf } from '../content/sets.js';
import type { PictogramOptions } from '../options.js';
import { pairsIn, rules, type Move, type Setup, type State } from '../rules/classic.js';
import type { Table } from '../view/card.js';
import { blessing } from '../view/finale.js';
import { progressInWords, table } from '../view/table.js';

function sideBySide(...pictures: TemplateResult[]): TemplateResult {
  return html`<span class="samples">${pictures}</span>`;
}

export const classic: Mode<PictogramOptions, Setup, State, Move> = {
  label: 'Classic',
  howTo: [
    { picture: sideBySide(sampleFace('山'), sampleBack), text: 'Turn over two cards.' },
    { picture: sideBySide(sampleFace('山'), sampleFace('山')), text: 'If they are the same, they stay up.' },
    { picture: sideBySide(lantern, lantern), text: 'Find every pair in as few moves as you can.' },
  ],
  scoreUnit: 'moves',
  lowerIsBetter: true,
  rules,
  prepare: ({ set, pairs }: PictogramOptions): Setup => ({ pool: cardsOf(set), pairs }),
  view: table,
  describe: (state: State): string => `${state.cards.length} cards. ${progressInWords(state)}`,
  ending: ({ state }: Table): Ending => ({
    title: 'Good fortune!',
    message: `You found all ${pairsIn(state)} pairs.`,
    detail: blessing,
  }),
};
