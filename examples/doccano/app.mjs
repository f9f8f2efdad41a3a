import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../support/cache.mjs';
import { copyToOverlay, programOf, sitePackages } from '../support/python.mjs';
import { startServer } from '../support/server.mjs';
import { changes } from './changes.mjs';

const SEED = new URL('seed.py', import.meta.url);

export const doccano = {
  name: 'doccano',
  port: 3103,
  // doccano's own requirements allow newer releases of these two, with which it does not start.
  packages: { pypi: ['doccano==1.8.4', 'marshmallow<4', 'numpy<2'] },
  changes,
  seedSources: [SEED],

  async seed(data) {
    const options = await optionsFor({ data, overlay: data });
    for (const args of [['migrate'], ['create_roles'], ['shell', '--command', await readFile(SEED, 'utf8')]]) {
      await run(programOf('doccano', 'django-admin'), args, options);
    }
  },

  copyToOverlay: (file, overlay) => copyToOverlay('doccano', file, overlay),

  /** `doccano webserver` listens on every interface, so this starts the server that it uses on Windows instead. */
  async serve(copy) {
    // SQLite takes one writer at a time.
    const args = [`--listen=127.0.0.1:${copy.port}`, '--threads=1', 'config.wsgi:application'];
    return startServer(copy.port, programOf('doccano', 'waitress-serve'), args, await optionsFor(copy));
  },
};

/** The environment that the `doccano` command sets up. Its Python package is named `backend`. */
async function optionsFor({ data, overlay, settings }) {
  const backend = join(existsSync(join(overlay, 'backend')) ? overlay : await sitePackages('doccano'), 'backend');
  const env = {
    PATH: process.env.PATH,
    PYTHONPATH: backend,
    STANDALONE: 'True',
    DJANGO_SETTINGS_MODULE: 'config.settings.production',
    DATABASE_URL: `sqlite:///${join(data, 'db.sqlite3')}`,
    MEDIA_ROOT: join(data, 'media'),
    ...settings,
  };
  return { cwd: data, env };
}
