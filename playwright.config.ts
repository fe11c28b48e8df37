import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './e2e/support/display.ts',
  // The windows share one display, and with it the focus and the clipboard.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 360_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'game', testDir: 'e2e', testIgnore: ['install/**', 'stress/**', 'pictures/**'] },
    { name: 'pictures', testDir: 'e2e/pictures' },
    { name: 'install', testDir: 'e2e/install' },
    { name: 'stress', testDir: 'e2e/stress', timeout: 3_600_000 },
  ],
});
