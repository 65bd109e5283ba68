const CONTROLS = 'button, a[href], input, select, textarea, summary';
const STEP = 8;
const MARGIN = 3;

function controlsIn(root: Document | ShadowRoot): DOMRect[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.matches(CONTROLS)) return [element.getBoundingClientRect()];
    return element.shadowRoot ? controlsIn(element.shadowRoot) : [];
  });
}

/** The highest, then most central, place within `area` where a box covers no control on the page. */
export function clearSpot(
  area: DOMRect,
  width: number,
  height: number,
): { x: number; y: number } | undefined {
  const controls = controlsIn(document).filter((control) => control.width > 0);
  const middle = area.left + (area.width - width) / 2;
  for (let y = area.top; y + height <= area.bottom; y += STEP) {
    const inRow = controls.filter(({ top, bottom }) => top < y + height + MARGIN && bottom > y - MARGIN);
    for (let offset = 0; middle - offset >= area.left; offset += STEP) {
      const x = [middle - offset, middle + offset].find((edge) =>
        inRow.every(({ left, right }) => left >= edge + width + MARGIN || right <= edge - MARGIN),
      );
      if (x !== undefined) return { x, y };
    }
  }
  return undefined;
}
