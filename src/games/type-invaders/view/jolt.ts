import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

const JOLT_MS = 180;

class JoltDirective extends Directive {
  #beat: number | undefined;

  render(_beat: number, _transform: string): symbol {
    return noChange;
  }

  override update({ element }: ElementPart, [beat, transform]: [number, string]): symbol {
    if (beat !== (this.#beat ?? beat) && !element.closest('.still'))
      element.animate({ transform: [transform, 'none'] }, { duration: JOLT_MS, easing: 'ease-out' });
    this.#beat = beat;
    return noChange;
  }
}

/** Springs back from `transform` each time `beat` changes. Restarting a CSS animation would mean a new sprite. */
const jolt = directive(JoltDirective);

export const flinch = (hits: number): unknown => jolt(hits, 'translateY(-14%) scale(1.18, 0.82)');
export const recoil = (shots: number): unknown => jolt(shots, 'scale(1.15, 0.75)');
