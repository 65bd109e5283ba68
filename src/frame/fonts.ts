export interface Font {
  /** The name that styles use. It is ours, so that it never clashes with a host page's fonts. */
  family: string;
  url: URL;
}

/** Nunito. */
export const textFont: Font = {
  family: 'Arcade Text',
  url: new URL('./generated/text.woff2?no-inline', import.meta.url),
};

/** DynaPuff. */
export const puffFont: Font = {
  family: 'Arcade Puff',
  url: new URL('./generated/puff.woff2?no-inline', import.meta.url),
};

/** Andika, whose letters are shaped the way children are taught to write them. */
export const lettersFont: Font = {
  family: 'Arcade Letters',
  url: new URL('./generated/letters.woff2?no-inline', import.meta.url),
};

/** Space Mono. */
export const monoFont: Font = {
  family: 'Arcade Mono',
  url: new URL('./generated/mono.woff2?no-inline', import.meta.url),
};

const added = new Set<Font>();

/** `@font-face` does nothing inside a shadow root, so fonts are added to the document. */
export function loadFonts(fonts: readonly Font[]): void {
  for (const font of fonts.filter((candidate) => !added.has(candidate))) {
    added.add(font);
    // Each file is one weight; claiming them all stops the browser from faking bold.
    const face = new FontFace(font.family, `url("${font.url.href}")`, {
      display: 'swap',
      weight: '100 900',
    });
    document.fonts.add(face);
    face.load().catch((): boolean => added.delete(font));
  }
}
