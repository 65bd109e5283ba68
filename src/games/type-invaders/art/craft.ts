import { mirrored, sprite } from './pixels.js';

export const cannon = sprite(
  mirrored(`
  ........y
  .......++
  .......#-
  .......#-
  .p...++##
  .#..+##bb
  .#.+##bwb
  +#+###bbb
  #########
  #pp#pp#pp
  ---------
  .k-k-k-k-
  ..-------`),
);

const HULL = `
  .....+
  ....+#
  ....#w
  ...+#b
  +..###
  #.+###
  ######
  #--#--`;

export const ship = sprite(mirrored(`${HULL} ...y.y .....y`));

const DOME = `
  ............bbbb
  ..........bb....
  .........bw.y...
  ........bw...g..
  .......bw..ggggg
  .......b..ggwwwg
  ......b...ggwkkg
  ......b...ggwkkg
  ......b...gpgggg
  ......b...gggkgg
  ......b....gggkk
  ......b.....gggg
  .....+++++++++++
  ..+++###########
  .+##############`;
const KEEL = `
  .---############
  ....------------
  ..........-yyyyy`;

export const ufo = sprite(
  mirrored(`${DOME} ##yy###pp###yy## ##yy###pp###yy## ${KEEL}`),
  mirrored(`${DOME} ##pp###yy###pp## ##pp###yy###pp## ${KEEL}`),
);
