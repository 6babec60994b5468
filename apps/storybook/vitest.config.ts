import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium } from '../../scripts/chromium.js';

export default defineConfig({
  plugins: [storybookTest({ configDir: `${import.meta.dirname}/.storybook` })],
  // A dependency that is found in mid-run makes Vite reload the page, which fails the test under way.
  optimizeDeps: { entries: ['.storybook/preview.tsx', '../../packages/ui/src/**/*.stories.tsx'] },
  test: {
    name: 'stories',
    testTimeout: 60_000,
    isolate: false,
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: { executablePath: findChromium() } }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
