import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang: speed is the benchmark's business.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 600_000, maxWorkers: '100%' },
});
