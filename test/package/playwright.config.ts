import { defineConfig } from '@playwright/test';
import site from '../e2e/playwright.config.js';

// One worker, so that the package is packed and installed once.
export default defineConfig(site, { workers: 1, outputDir: '../../test-results/package' });
