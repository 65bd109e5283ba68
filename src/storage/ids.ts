/** An id that no other device will make. `randomUUID` is missing on a page served over plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
