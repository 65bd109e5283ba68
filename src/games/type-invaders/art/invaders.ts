import { html, type TemplateResult } from 'lit';
import { vars } from '../../../frame/directives.js';
import { mirrored, sprite } from './pixels.js';

function walking(head: string, step: string, otherStep: string): TemplateResult {
  return sprite(mirrored(head + step), mirrored(head + otherStep));
}

const beetle = walking(
  `
  ..yy....
  ...#....
  ...+++++
  ..+#####
  .+##www#
  .###wkk#
  .###wkk#`,
  `
  ##pp####
  #-####kk
  #.-#####
  ##.-----`,
  `
  ##pp##k#
  .-#####k
  .#-#####
  .##-----`,
);

const jelly = walking(
  `
  .....+++
  ...++###
  ..+###ww
  .+###www
  .####wwk
  .####wwk
  .#yy##ww`,
  `
  .#######
  .-####kk
  .#.-----
  #..#..#.`,
  `
  .####k##
  .-####kk
  .#.-----
  ..#.#..#`,
);

const bat = walking(
  `
  ...+....
  ...++...
  ...+#+++
  ...#####
  ...#www#
  ...#kkw#`,
  `
  .+##kkw#
  +##p####
  ##-##kkk
  #.-###w#
  ....----`,
  `
  ++.#kkw#
  ###p####
  .#-##kkk
  ..-###w#
  ....----`,
);

const robot = walking(
  `
  .......p
  .......-
  ..++++++
  ..+#####
  b-#kkkkk
  b-#kbbkk
  ..#kbbkk`,
  `
  .##kkkkb
  #.######
  #.------
  ...##...`,
  `
  ###kkkbb
  ..######
  ..------
  ..##....`,
);

const SPECIES = [
  { drawing: beetle, colour: '#5df08a' },
  { drawing: jelly, colour: '#ff7ac8' },
  { drawing: bat, colour: '#55dcff' },
  { drawing: robot, colour: '#ffb23e' },
] as const;

function speciesOf(number: number): (typeof SPECIES)[number] {
  return SPECIES[number % SPECIES.length] ?? SPECIES[0];
}

export function colourOf(number: number): string {
  return speciesOf(number).colour;
}

/** Invaders with neighbouring numbers never look alike. */
export function invader(number: number): TemplateResult {
  const { drawing, colour } = speciesOf(number);
  return html`<span class="invader" ${vars({ colour })}>${drawing}</span>`;
}
