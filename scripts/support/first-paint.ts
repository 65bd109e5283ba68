import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport, type HtmlTagDescriptor, type IndexHtmlTransformContext, type Plugin } from 'vite';
import type { catalogue } from '../../src/shell/catalogue.js';
import { TRANSLATED, wordingOf } from '../languages/folders.js';
import { TOO_OLD } from '../languages/install.js';

function tile(route: string, picture: string, name: string): string {
  return `<a href="#/${route}"><img src="/${picture}" alt="" loading="lazy"><span>${name}</span></a>`;
}

/** No script can be relied on to pick a language, so the message is in each. */
function tooOld(): string {
  const languages = new Map([['en', TOO_OLD]]);
  for (const folder of TRANSLATED) {
    const text = wordingOf(folder).install?.[TOO_OLD] as string | undefined;
    if (text && ![...languages.values()].includes(text)) languages.set(folder, text);
  }
  return `<div class="too-old" translate="no" hidden>${[...languages].map(([lang, text]) => `<p lang="${lang}">${text}</p>`).join('')}</div>`;
}

/** Names home's own code in the HTML. `start.js` has it preloaded if the address is home's, which saves a round trip. */
export const homeAhead: Plugin = {
  name: 'home-ahead',
  transformIndexHtml: (_: string, { bundle = {} }: IndexHtmlTransformContext): HtmlTagDescriptor[] =>
    Object.keys(bundle)
      .filter((file) => /\/(home-screen|family)-/.test(file))
      .map((file) => ({ tag: 'link', attrs: { rel: 'home', href: `./${file}` }, injectTo: 'head-prepend' })),
};

/** Writes into index.html what shows before any module has run: home's tiles, as links that work, or why nothing will. */
export const firstPaint: Plugin = {
  name: 'first-paint',
  transformIndexHtml: {
    order: 'pre',
    async handler(html: string): Promise<string> {
      const { module } = await runnerImport<{ catalogue: typeof catalogue }>('./src/shell/catalogue.ts');
      const tiles = module.catalogue.map(({ tag, picture, title }) =>
        tile(tag, relative('.', fileURLToPath(picture)), String(title)),
      );
      const trip = tile('road-trip', 'src/shell/art/trip.svg', 'Road trip');
      return html
        .replace('<!-- first paint -->', `<nav class="first-paint">${tiles.join('')}${trip}</nav>${tooOld()}`)
        .replace(/\n\s*/g, ' ');
    },
  },
};
