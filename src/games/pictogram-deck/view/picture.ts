import type { TemplateResult } from 'lit';
import { pictureFrom } from '../../../frame/pictures.js';
import { meaningPictures, pictureNames } from '../content/pictures.js';
import { cardsOf } from '../content/sets.js';
import type { Card } from '../rules/deck.js';

const OUR_MEANINGS = new Map(cardsOf('random').map(({ character, meaning }) => [character, meaning]));

/** A family's list may teach another sense of a character, which our picture would not show. */
export function pictureOf({ character, meaning }: Card): TemplateResult | undefined {
  const name =
    OUR_MEANINGS.get(character) === meaning.toLowerCase() ? pictureNames.get(character) : undefined;
  return name === undefined ? undefined : pictureFrom(meaningPictures, name);
}
