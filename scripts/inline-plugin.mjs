import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = '?script';

/** Bundles a module that runs inside a web page into one self-contained script. */
async function pageScript(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    target: 'chrome110',
    legalComments: 'none',
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

/** `import source from './file.ts?script'` gives that file, bundled for a page, as a string; `?raw`, its text. */
export const esbuildPageScripts = {
  name: 'page-scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\?(script|raw)$/ }, ({ path, importer }) => {
      const [file, kind] = path.split('?');
      return { path: resolve(dirname(importer), file), suffix: `?${kind}` };
    });
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === SUFFIX ? { contents: await pageScript(path), loader: 'js' } : undefined,
    );
  },
};

/** The same import, for tests. Vite knows `?raw` by itself. */
export const vitePageScripts = {
  name: 'page-scripts',
  enforce: 'pre',
  load: (id) => (id.endsWith(SUFFIX) ? pageScript(id.slice(0, -SUFFIX.length)) : undefined),
};
