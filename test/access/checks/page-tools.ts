/** Runs in the page before it loads, and gives the checks a way to see through shadow roots. */
export function addPageTools() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const lineage = (element) => (element ? [element, ...lineage(parentOf(element))] : []);
  const OUT_OF_PLAY = '[inert], .hidden-text, :disabled, [aria-disabled="true"], .spare';

  window.tools = {
    lineage,
    roots: () => [document, ...within(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])],
    /** What a person can see and use. */
    live() {
      const all = within(document);
      const modal = all.find((element) => element.matches(':modal'));
      return all.filter(
        (element) =>
          element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
          (!modal || lineage(element).includes(modal)) &&
          !lineage(element).some((ancestor) => ancestor.matches(OUT_OF_PLAY)),
      );
    },
    /** The box of each word of an element's own text. */
    wordsIn: (element) =>
      [...element.childNodes]
        .filter((node) => node instanceof Text && !element.matches('textarea'))
        .flatMap((node) =>
          [...node.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return {
              word,
              box: range.getBoundingClientRect(),
              lines: new Set([...range.getClientRects()].map(({ y }) => y)).size,
            };
          }),
        ),
    sizeOf: (element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1),
    nameOf: (element) => [element.localName, ...element.classList].slice(0, 3).join('.'),
  };
}
