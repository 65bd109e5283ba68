/** Registers an element once: a second `define` would throw and abort the rest of its bundle. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
