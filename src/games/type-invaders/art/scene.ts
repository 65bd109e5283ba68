import { html, svg, type TemplateResult } from 'lit';
import { Random } from '../../../core/random.js';
import { sprite, whole } from './pixels.js';

const planet = sprite(
  whole(`
  .........++++++.........
  .......+++#######.......
  ......++#########-......
  .....++###++++###--.....
  .....+############-.yyy.
  ....++#############-..yy
  ....+##++++#######--..yy
  ....##############--.yy.
  ..yy#############--yyy..
  .yy.###########-yyyy....
  yy..########yyyyy---....
  yy...##yyyyyyy-----.....
  .yyyyyyyy###-------.....
  ......------------......
  .......----------.......
  .........------.........`),
);

const moon = sprite(
  whole(`
  ...++++...
  .++######.
  .+#--###-.
  +##--####-
  +########-
  ######-#--
  ##-#####--
  .######--.
  .-###----.
  ...----...`),
);

const TILE = 480;

function stars(name: string, count: number, size: number, fill: string): TemplateResult {
  const random = Random.fromSeed(name);
  const place = (): number => random.between(0, TILE - size);
  const dots = Array.from({ length: count }, () => `M${place()} ${place()}h${size}v${size}h-${size}z`);
  return svg`<pattern id=${name} width=${TILE} height=${TILE} patternUnits="userSpaceOnUse">
      <path fill=${fill} d=${dots.join('')} />
    </pattern>
    <rect width="100%" height="100%" fill="url(#${name})" />`;
}

function ridge(fill: string, highest: number, lowest: number): TemplateResult {
  const random = Random.fromSeed(fill);
  let height = lowest;
  const steps = Array.from({ length: 100 }, () => {
    height = Math.min(lowest, Math.max(highest, height + random.between(-2, 2)));
    return `V${height}h${random.between(3, 5)}`;
  });
  return svg`<path fill=${fill} d="M0 30${steps.join('')}V30z" />`;
}

const backdrop = html`<div class="space" aria-hidden="true">
  <svg class="starfield">${stars('far', 52, 2, '#9d8be0')}${stars('middle', 12, 3, '#fff')}</svg>
  <div class="planet">${planet}</div>
  <div class="moon">${moon}</div>
  <svg class="ridges" viewBox="0 0 300 30" preserveAspectRatio="xMidYMax slice" shape-rendering="crispEdges">
    ${ridge('#4a1f8f', 1, 14)} ${ridge('#33156e', 11, 21)} ${ridge('#1e0d4b', 20, 27)}
  </svg>
  <div class="near-stars"><i></i><i></i><i></i></div>
</div>`;

export function scene(): TemplateResult {
  return backdrop;
}
