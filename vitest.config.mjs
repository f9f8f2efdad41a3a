import { defineConfig } from 'vitest/config';
import { vitePageScripts } from './scripts/inline-plugin.mjs';

export default defineConfig({
  plugins: [vitePageScripts],
  test: {
    include: ['test/**/*.test.ts'],
    // Only a guard against hangs: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
