import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  // Windows on one display share its focus and clipboard. Only on Linux does each worker get a display of its own.
  workers: process.platform === 'linux' ? availableParallelism() + 1 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 360_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'game', fullyParallel: true, testDir: 'e2e', testIgnore: ['install/**', 'stress/**', 'pictures/**'] },
    { name: 'pictures', testDir: 'e2e/pictures', workers: 1 },
    { name: 'install', testDir: 'e2e/install', workers: 1 },
    { name: 'stress', testDir: 'e2e/stress', timeout: 3_600_000, workers: 1 },
  ],
});
