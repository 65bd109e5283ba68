/** In the page: takes the ink out of all text, or puts it back. Outlines and shadows stay, as background. */
function hideInk(hidden) {
  if (!window.inkless) {
    window.inkless = new CSSStyleSheet();
    window.inkless.replaceSync(
      '* { -webkit-text-fill-color: #0000 !important; -webkit-text-stroke-color: #0000 !important } text, tspan { fill: #0000 !important }',
    );
  }
  for (const root of window.tools.roots()) {
    const own = root.adoptedStyleSheets.filter((sheet) => sheet !== window.inkless);
    root.adoptedStyleSheets = hidden ? [...own, window.inkless] : own;
  }
}

/** In the page: compares each word's pixels with the same pixels once its ink has gone. */
async function findFaintWords(screenshots) {
  const { live, lineage, wordsIn, sizeOf, nameOf } = window.tools;
  const [inked, bare] = await Promise.all(
    screenshots.map(async (base64) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
        willReadFrequently: true,
      });
      pen.drawImage(picture, 0, 0);
      return pen;
    }),
  );
  const linear = Array.from({ length: 256 }, (_, value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const brightness = (data, at) =>
    0.05 + 0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];

  /** The edges of letters are blended, so the ink is the pixel that changed most. It is set against the worst tenth of what lies behind. */
  function contrastIn({ x, y, width, height }) {
    const area = [x, y, width, height].map((length) => Math.ceil(length * devicePixelRatio));
    const [before, after] = [inked, bare].map((pen) => pen.getImageData(...area).data);
    const ratio = (first, second) => Math.max(first / second, second / first);
    const changed = [];
    for (let at = 0; at < before.length; at += 4) {
      const [ink, ground] = [brightness(before, at), brightness(after, at)];
      if (ratio(ink, ground) > 1.1) changed.push({ ink, ground, change: ratio(ink, ground) });
    }
    if (changed.length === 0) return Infinity;
    const { ink } = changed.reduce((most, pixel) => (pixel.change > most.change ? pixel : most));
    const solid = changed.filter((pixel) => ratio(pixel.ink, ink) < 1.03);
    return solid.map(({ change }) => change).sort((first, second) => first - second)[
      Math.floor(solid.length / 10)
    ];
  }

  /** A word that has been scrolled out of its box leaves other words in its place. */
  const isInView = (element, { x, y, width, height }) =>
    lineage(element)
      .filter((ancestor) => /auto/.test(getComputedStyle(ancestor).overflow))
      .map((scroller) => scroller.getBoundingClientRect())
      .every(
        ({ left, right, top, bottom }) => x >= left && x + width <= right && y >= top && y + height <= bottom,
      );

  return live().flatMap((element) => {
    const needed = sizeOf(element) >= (getComputedStyle(element).fontWeight >= 700 ? 18.66 : 24) ? 3 : 4.5;
    return wordsIn(element)
      .filter(
        ({ word, box }) =>
          isInView(element, box) && box.width > 0 && box.height > 0 && /[\p{L}\d]/u.test(word),
      )
      .map(({ word, box }) => ({ word, contrast: contrastIn(box) }))
      .filter(({ contrast }) => contrast < needed)
      .slice(0, 1)
      .map(
        ({ word, contrast }) =>
          `"${word}" in ${nameOf(element)} has contrast ${contrast.toFixed(1)}, not ${needed}`,
      );
  });
}

/** Axe cannot judge text over artwork, so this measures WCAG's contrast from what is really drawn. */
export async function findFaintText(page) {
  const viewport = page.viewportSize();
  const height = await page
    .locator('main > *')
    .last()
    .evaluate((screen) => Math.max(innerHeight, screen.scrollHeight));
  await page.setViewportSize({ ...viewport, height });
  const inked = await page.screenshot();
  await page.evaluate(hideInk, true);
  const bare = await page.screenshot();
  await page.evaluate(hideInk, false);
  const faults = await page.evaluate(
    findFaintWords,
    [inked, bare].map((png) => png.toString('base64')),
  );
  // What arrives between the two pictures, such as a sticker, would pass for faint ink.
  const hasChanged = faults.length > 0 && !inked.equals(await page.screenshot());
  await page.setViewportSize(viewport);
  return hasChanged ? findFaintText(page) : faults;
}
