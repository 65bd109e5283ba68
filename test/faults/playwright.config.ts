import { defineConfig } from '@playwright/test';
import e2e from '../e2e/playwright.config.js';

// One at a time: these tests kill browsers and fill disks, and some of them measure a second.
export default defineConfig(e2e, { testDir: '.', workers: 1, timeout: 300_000 });
