import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../support/cache.mjs';
import { copyToOverlay, programOf } from '../support/python.mjs';
import { startServer } from '../support/server.mjs';
import { changes } from './changes.mjs';

const PYTHON = programOf('wagtail', 'python');
const SEED = new URL('seed.py', import.meta.url);

export const wagtail = {
  name: 'wagtail',
  port: 3102,
  packages: { pypi: ['wagtail==8.1.1'] },
  changes,
  seedSources: [SEED],

  /** The site is the one that `wagtail start` writes, with no code added. */
  async seed(data) {
    await run(programOf('wagtail', 'wagtail'), ['start', 'mysite', data]);
    await run(PYTHON, ['manage.py', 'migrate'], { cwd: data });
    await run(PYTHON, ['manage.py', 'shell', '--command', await readFile(SEED, 'utf8')], { cwd: data });
  },

  copyToOverlay: (file, overlay) => copyToOverlay('wagtail', file, overlay),

  async serve({ data, overlay, port, settings = {} }) {
    const lines = [
      'from mysite.settings.dev import *',
      // These keep Wagtail's pages from calling the outside for updates and avatars.
      'WAGTAIL_ENABLE_UPDATE_CHECK = False',
      'WAGTAIL_GRAVATAR_PROVIDER_URL = None',
      `WAGTAILADMIN_BASE_URL = "http://127.0.0.1:${port}"`,
      // By default SQLite fails the second of two requests that write at once, with "database is locked".
      'DATABASES["default"]["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30}',
      ...Object.entries(settings).map((pair) => pair.join(' = ')),
    ];
    await writeFile(join(overlay, 'example_settings.py'), `${lines.join('\n')}\n`);
    const args = ['manage.py', 'runserver', `127.0.0.1:${port}`, '--noreload', '--settings', 'example_settings'];
    return startServer(port, PYTHON, args, { cwd: data, env: { PATH: process.env.PATH, PYTHONPATH: overlay } });
  },
};
