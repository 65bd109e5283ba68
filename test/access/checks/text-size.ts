/** In the page, at the usual text size: notes how large each text on a board is. */
export function noteTextSizes() {
  const { live, wordsIn, sizeOf } = window.tools;
  const hasWords = (element) =>
    wordsIn(element).some(({ word, box }) => box.width > 0 && /[\p{L}\d]/u.test(word));
  window.usualSizes = new Map(
    live()
      .filter((element) => element.closest('.board') && hasWords(element))
      .map((element) => [element, sizeOf(element)]),
  );
}

/** In the page, with the text size doubled: each of those that has neither doubled nor reached the reader's size. */
export function findTextLeftSmall(readersSize) {
  const { nameOf, sizeOf } = window.tools;
  const NEARLY = 0.9;
  /** Lettering in a picture or on a card is as large as that is, and must only not shrink. */
  const wanted = (element, usual) =>
    Math.min((element.closest('svg, .keycaps, .card-face') ? 1 : 2) * usual, readersSize);
  return [...window.usualSizes]
    .filter(
      ([element, usual]) => element.checkVisibility() && sizeOf(element) < wanted(element, usual) * NEARLY,
    )
    .map(
      ([element, usual]) =>
        `text in ${nameOf(element.parentElement)} > ${nameOf(element)} goes from ${Math.round(usual)} to ${Math.round(sizeOf(element))} px`,
    );
}
