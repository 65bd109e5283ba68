import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: {
    target: ['es2022', 'safari16.4'],
    // A strict content security policy blocks data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  plugins: [
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions,
      strategies: 'injectManifest',
      srcDir: 'src/shell/device',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['index.html', 'assets/*', 'icons/icon-192.png'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
