/** In the page: whatever scrolls, is cut off, is covered or is too small to tap. */
export function findMisfits(mayScroll) {
  const { live, lineage, wordsIn, nameOf } = window.tools;
  const SMALLEST_TARGET = 48;
  /** A row of keys is as large as the screen allows, and never under WCAG's minimum. */
  const SMALLEST_KEY = 24;
  const SLACK = 2;
  const faults = [];

  const scrolls = (element, axis) =>
    /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]) &&
    (axis === 'X' ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight) >
      SLACK;

  const isInScroller = (element) =>
    lineage(element).some((ancestor) => scrolls(ancestor, 'X') || scrolls(ancestor, 'Y'));

  /** A positioned box is not clipped by what lies between it and the box that it is placed in. */
  function framesOf(element) {
    const placedIn = /absolute|fixed/.test(getComputedStyle(element).position) && element.offsetParent;
    const parent = element.matches(':modal') ? document.documentElement : placedIn || lineage(element)[1];
    return parent ? [element, ...framesOf(parent)] : [element];
  }

  /** Whatever a scroller can bring into view is not cut off. */
  function isCutOff(element, box) {
    return [
      ['X', 'left', 'right'],
      ['Y', 'top', 'bottom'],
    ].some(([axis, start, end]) => {
      for (const ancestor of framesOf(element)) {
        const style = getComputedStyle(ancestor);
        if (
          style[`overflow${axis}`] === 'visible' ||
          style.textOverflow === 'ellipsis' ||
          style.display === 'contents'
        )
          continue;
        if (scrolls(ancestor, axis)) return false;
        const limit = ancestor.getBoundingClientRect();
        if (box[start] < limit[start] - SLACK || box[end] > limit[end] + SLACK) return true;
      }
      return false;
    });
  }

  function checkControl(control) {
    const target = (control.matches('[type=checkbox], [type=radio]') && control.closest('label')) || control;
    const box = target.getBoundingClientRect();
    const name = `${nameOf(control)} "${(control.ariaLabel ?? control.textContent).trim().slice(0, 20)}"`;
    const least = control.matches('.key, .pad-key') ? SMALLEST_KEY : SMALLEST_TARGET;
    if (Math.min(box.width, box.height) < least - 0.5)
      faults.push(`${nameOf(control)} is ${Math.round(box.width)} × ${Math.round(box.height)}`);
    if (isCutOff(target, box)) faults.push(`${name} is cut off`);
    if (isInScroller(control)) return;
    const hit = control.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!target.contains(hit)) faults.push(`${name} is covered`);
  }

  for (const element of live()) {
    if ((scrolls(element, 'X') || scrolls(element, 'Y')) && !element.matches(mayScroll))
      faults.push(`${nameOf(element)} scrolls by ${element.scrollHeight - element.clientHeight}`);
    if (element.matches('button, a[href], input, select, textarea, summary')) checkControl(element);
    for (const { word, box, lines } of wordsIn(element)) {
      if (lines > 1 && /^[a-z]{1,12}$/i.test(word) && !element.closest('.events'))
        faults.push(`a word in ${nameOf(element)} is broken`);
      // A line's box is taller than its ink.
      const ink = new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2);
      const over = element
        .getRootNode()
        .elementFromPoint(ink.x + ink.width / 2, ink.bottom)
        ?.closest('button');
      if (over && !over.contains(element) && element.closest('.panel') && !isInScroller(element))
        faults.push(`text in ${nameOf(element)} is under a button`);
      if (isCutOff(element, ink)) faults.push(`text in ${nameOf(element)} is cut off`);
    }
  }
  return faults;
}
