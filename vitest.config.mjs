import { defineConfig } from 'vitest/config';
import { vitePageScripts } from './scripts/inline-plugin.mjs';

export default defineConfig({
  plugins: [vitePageScripts],
  test: {
    include: ['test/**/*.test.ts'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
