import { html, type TemplateResult } from 'lit';
import type { Digit, Side } from '../content/fingers.js';
import { sprite, whole } from './pixels.js';

const finger = sprite(
  whole(`
  ..kkk..
  .k++#k.
  ${'k+###-k '.repeat(5)}
  k+#---k
  ${'k+###-k '.repeat(4)}
  k+#---k
  ${'k+###-k '.repeat(8)}`),
);

const thumb = sprite(
  whole(`
  ........kkk..
  .......k++#k.
  ......k+####k
  ......k+###-k
  .....k+####-k
  ....k+-###-k.
  .kkk+##-##-k.
  #########-k..
  ########-k...
  #######--k...
  ######--k....
  ####---k.....
  ##---kk......
  ---kk........`),
);

const palm = sprite(
  whole(`
  k+###-k+###-k+###-k+###-k
  k+####-#####-#####-####-k
  k+#####################-k
  k+#####################-k
  k+#####################-k
  k+##########y##########..
  k+#########yyy#########..
  k+#######yyyyyyy#######..
  k+########yyyyy########..
  .k#########yyy#########..
  .k-#######yy#yy########..
  .k--###################..
  ..k--################--..
  ...k-----------------kkk.
  ...kkkkkkkkkkkkkkkkkkk...
  ..kbwwbbbbbbbbbbbbbbbbk..
  ..kbbbbbpbbbybbbgbbbbbk..
  ..kbbbbbbbbbbbbbbbbbbbk..
  ...kkkkkkkkkkkkkkkkkkk...`),
);

const DIGITS: readonly Digit[] = ['little', 'ring', 'middle', 'pointing', 'thumb'];

/** A space glove, seen from above. Each digit has a coloured twin, which shows at the tip or, when chosen, all over. */
export function glove(side: Side, chosen: Digit | null): TemplateResult {
  const digits = DIGITS.map((digit) => {
    const drawing = digit === 'thumb' ? thumb : finger;
    return html`<span class="digit ${digit} ${digit === chosen ? 'chosen' : ''}">
      ${drawing}<span class="fingertip">${drawing}</span><span class="finger-glow">${drawing}</span>
    </span>`;
  });
  return html`<div class="glove ${side}">${digits}<span class="palm">${palm}</span></div>`;
}
