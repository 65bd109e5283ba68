import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { copiedFile } from './scripts/support/copied-file.js';
import { creditedOnly } from './scripts/support/credited-only.js';
import { embedScripts } from './scripts/support/embed-scripts.js';
import { firstPaint, homeAhead } from './scripts/support/first-paint.js';
import { BUILD_TARGET } from './scripts/support/floor.mjs';
import { assetFileNames, translatedManifests } from './scripts/support/language-files.js';
import { noCircles, sharedChunk, unsharedIdentities } from './scripts/support/shared-chunk.js';
import { smallPreloader } from './scripts/support/small-preloader.js';
import { tightTemplates } from './scripts/support/tight-templates.js';
import { unsharedValibot } from './scripts/support/unshared-valibot.js';
import { withoutDateMethods } from './scripts/support/without-date-methods.js';
import { LANGUAGES_FOLDER } from './src/shell/device/language-files.js';
import { SCANNER_FOLDER } from './src/shell/device/scanner-cache.js';

const ELEMENT = '\0element:';

/** Writes `elements/<tag>.js` for other people's pages: a fixed address for the site's own hashed chunks. */
const elements: Plugin = {
  name: 'elements',
  apply: 'build',
  buildStart(): void {
    for (const tag of readdirSync('src/games'))
      this.emitFile({ type: 'chunk', id: ELEMENT + tag, fileName: `elements/${tag}.js` });
  },
  resolveId: (id: string): string | undefined => (id.startsWith(ELEMENT) ? id : undefined),
  // The query makes it a copy. A module that is imported both at once and on demand needs the bundler's runtime.
  load: (id: string): string | undefined =>
    id.startsWith(ELEMENT) ? `import '/src/games/${id.slice(ELEMENT.length)}/define.ts?element';` : undefined,
};

/** The readers of documents and of QR codes go outside `assets/`, and so stay out of the first install. */
function folderOfWorker(source: string): string {
  if (source.includes('/lists/documents/')) return 'readers';
  return source.includes('/class/scanner') ? SCANNER_FOLDER : 'assets';
}

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: {
    target: BUILD_TARGET,
    // A strict content security policy blocks data: addresses.
    assetsInlineLimit: 0,
    // The one style sheet is in the HTML. Split, it would be listed among the modules to preload.
    cssCodeSplit: false,
    modulePreload: {
      polyfill: false,
      // Home would otherwise carry the name of every file that any page uses. Only home and a game are worth that.
      resolveDependencies: (file: string, files: string[]): string[] =>
        /\/(index|define|game-screen|home-screen)-/.test(file) ? files : [],
    },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        assetFileNames,
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: sharedChunk, debugName: 'shared' }],
        },
      },
    },
  },
  worker: {
    format: 'es',
    plugins: (): Plugin[] => [creditedOnly],
    rolldownOptions: {
      output: {
        entryFileNames: ({ facadeModuleId }): string =>
          `${folderOfWorker(facadeModuleId ?? '')}/[name]-[hash].js`,
        assetFileNames: 'readers/[name]-[hash][extname]',
      },
    },
  },
  plugins: [
    copiedFile('node_modules/hanzi-writer-data/ARPHICPL.TXT'),
    creditedOnly,
    elements,
    embedScripts,
    firstPaint,
    homeAhead,
    translatedManifests,
    noCircles,
    unsharedIdentities,
    unsharedValibot,
    smallPreloader,
    withoutDateMethods,
    tightTemplates,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions,
      strategies: 'injectManifest',
      srcDir: 'src/shell/device',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['index.html', 'start.js', 'assets/*', `${LANGUAGES_FOLDER}/*`, 'icons/icon-192.png'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [creditedOnly] },
      },
    }),
  ],
});
