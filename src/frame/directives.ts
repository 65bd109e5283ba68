import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Variables = Record<string, string | number>;

class VarsDirective extends Directive {
  #set: Variables = {};

  render(_variables: Variables): symbol {
    return noChange;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): symbol {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(variables))
      if (value !== this.#set[name]) style.setProperty(`--${name}`, `${value}`);
    this.#set = variables;
    return noChange;
  }
}

/**
 * Sets CSS variables: `<p ${vars({ x: 3 })}>` sets `--x`. A `style` attribute, which is what
 * `styleMap` writes, is blocked by a strict content security policy.
 */
export const vars = directive(VarsDirective);

class PressDirective extends Directive {
  #action?: (event: MouseEvent) => void;
  #pressedByPointer = false;

  render(_action: (event: MouseEvent) => void): symbol {
    return noChange;
  }

  override update({ element }: ElementPart, [action]: [(event: MouseEvent) => void]): symbol {
    if (!this.#action) this.#listen(element as HTMLElement);
    this.#action = action;
    return noChange;
  }

  #listen(button: HTMLElement): void {
    button.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.#pressedByPointer = true;
      this.#action?.(event);
    });
    button.addEventListener('click', (event) => {
      const fromKeyboard = event.detail === 0;
      if (fromKeyboard || !this.#pressedByPointer) this.#action?.(event);
      this.#pressedByPointer = false;
    });
  }
}

/** Like `@click`, but acts as a finger lands, and only once: `<button ${onPress(action)}>`. */
export const onPress = directive(PressDirective);
