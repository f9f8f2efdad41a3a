import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { currentPage } from '../../scripts/settings-docs.mjs';
import { parseSettings } from '../../src/config/file.ts';
import { claim, diligent, page, shop } from '../pipeline/shop.ts';
import { project, ROOT } from '../support/cli.ts';
import { titleOf } from '../support/model.ts';

const read = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const blocks = (name, language) =>
  [...read(name).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'))].map(([, text]) => text);

test('the settings reference is current: if not, run scripts/settings-docs.mjs', () => {
  expect(read('settings.md')).toBe(currentPage());
});

test('the example settings are valid', () => {
  const [text] = blocks('settings.md', 'yaml');
  expect(parseSettings({ path: 'settings.md', text }).rules).toMatchObject([
    { id: 'refund-limit', class: 'constraint' },
  ]);
});

test.each(['getting-started.md', 'cli.md'])('the commands of %s work, in order', async (name) => {
  const it = await shop({
    files: { 'specs/home.md': claim('Add'), 'site/index.html': page(['Add']) },
    script: (request) => (titleOf(request) === 'doctor' ? { ok: true } : diligent(request)),
  });
  const lines = blocks(name, 'sh').flatMap((block) => block.split('\n'));
  expect(lines.length).toBeGreaterThan(4);
  for (const line of lines) {
    const args = line
      .replace(/^(npx )?specgate /, '')
      .replace('http://localhost:3000', it.app.url)
      .split(' ');
    const { code, output } = await it.cli(args, it.model.env);
    expect(code, `${line}\n${output}`).toBe(0);
  }
});

test.each(['init', 'doctor', 'run', 'score', 'merge'])('the manual has every option of %s', async (command) => {
  const { stdout } = await project().run([command, '--help']);
  const options = stdout.match(/(?<=^ {2})--[\w-]+/gm);
  expect(options.filter((option) => !new RegExp(`\`${option}[ \`]`).test(read('cli.md')))).toEqual([]);
});
