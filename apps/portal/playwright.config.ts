import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: process.env.FARWATCH_E2E_OUTPUT ?? 'test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: Math.min(availableParallelism(), 4),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
    screenshot: 'only-on-failure',
  },
});
