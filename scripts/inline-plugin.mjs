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

/** `import source from './file.ts?script'` gives that file, bundled for a page, as a string. */
export const esbuildPageScripts = {
  name: 'page-scripts',
  setup(bundler) {
    bundler.onResolve({ filter: /\?script$/ }, ({ path, importer }) => ({
      path: resolve(dirname(importer), path.slice(0, -SUFFIX.length)),
      suffix: SUFFIX,
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === SUFFIX ? { contents: await pageScript(path), loader: 'js' } : undefined,
    );
  },
};

/** The same import, for tests. */
export const vitePageScripts = {
  name: 'page-scripts',
  enforce: 'pre',
  load: (id) => (id.endsWith(SUFFIX) ? pageScript(id.slice(0, -SUFFIX.length)) : undefined),
};
