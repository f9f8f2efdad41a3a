import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The licences of every package that one of `inputs`, given relative to `root`, belongs to. */
export async function notices(root, inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const entries = new Set(await Promise.all([...folders].map((folder) => notice(join(root, folder)))));
  return ['This folder bundles the following packages.', ...[...entries].sort()]
    .join(`\n\n${'-'.repeat(80)}\n`)
    .concat('\n');
}

async function notice(folder) {
  const { name, version, license, author } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  if (texts.length === 0 && author) texts.push(`By ${author.name ?? author}. The package holds no licence text.`);
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.replaceAll('\r\n', '\n').trim())].join('\n\n');
}
