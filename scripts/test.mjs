// Sets up a fresh clone and runs the tests. Arguments go to Vitest: npm test -- test/gate
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureActionlint, ensureBrowser, ensurePackages, run } from './setup.mjs';

// The tests run the source as it is now, and leave the committed dist/ alone. No node_modules lies above this folder.
const dist = mkdtempSync(join(tmpdir(), 'specgate-dist-'));
try {
  ensurePackages();
  const env = { CHROME_BIN: await ensureBrowser(), ACTIONLINT: ensureActionlint(), SPECGATE_TEST_DIST: dist };
  await (await import('./bundle.mjs')).bundle(dist);
  const passed = run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], env);
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(dist, { recursive: true, force: true });
}
