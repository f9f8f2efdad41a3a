import type { Check } from '../../schema/check.ts';
import type { Spec } from '../../schema/spec.ts';
import { digest } from '../../utils/digest.ts';
import { movesClock } from './actions.ts';
import { literal, namesIn } from './code.ts';
import { bodyOf } from './test-body.ts';

const HELPERS = `announced appearance beside byAttribute caption choose clickable control controls dialog expect
  expectBriefly form holding icon inContent inOrder isSorted listed listedAsIs looking meets named near notAsserted
  numberFor offers phrase pick remember row rowCount rowHas scroll shown shownValue slide test tick top typeIn
  upload`.split(/\s+/);
const FIXTURES = ['page', 'app', 'data'];

/** A spec's name may come from inside a file, so nothing in it can lead to another folder or to another spec's file. */
export function fileNameOf({ name }: Pick<Spec, 'name'>): string {
  const safe = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  return `${safe && safe === name ? safe : `${safe || 'spec'}.${digest(name).slice(0, 6)}`}.spec.ts`;
}

/** `hasClock` says that the settings install Playwright's clock for every test. */
export function specFile(spec: Spec, checks: Check[], hasClock = false): string {
  const tests = checks.map((check) => testOf(spec, check, hasClock)).join('\n\n');
  const used = namesIn(tests);
  return `import { ${HELPERS.filter((name) => used.has(name)).join(', ')} } from './support';\n\n${tests}\n`;
}

function testOf(spec: Spec, check: Check, hasClock: boolean): string {
  // The id keeps titles apart, and keeps a text that ends in "@alone" from being taken for the tag.
  const title = literal(`${check.text} (${check.id})`);
  if (!check.recording) return `// It has no recording.\ntest.fixme(${title}, () => {});`;
  const user = check.user ?? spec.user;
  const lines = [
    ...(!hasClock && movesClock(check.recording.steps) ? ['await page.clock.install();'] : []),
    `await app.open(${[spec.start ?? '', ...(user === undefined ? [] : [user])].map(literal).join(', ')});`,
    ...bodyOf(check, check.recording),
  ];
  const body = lines.map((line) => `  ${line}\n`).join('');
  const used = namesIn(body);
  const fixtures = FIXTURES.filter((name) => used.has(name)).join(', ');
  return `test(${title}, ${check.alone ? "{ tag: '@alone' }, " : ''}async ({ ${fixtures} }) => {\n${body}});`;
}
