import type { Verdict } from '../../schema/check.ts';
import type { TextFile } from '../../utils/encoding.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy } from '../../utils/group.ts';
import { checkCount, LIMITS } from '../../utils/limits.ts';
import { verdictOf } from '../files/vocabulary.ts';
import { childrenNamed, type Element, parseXml } from '../files/xml.ts';
import type { Batch } from './imported.ts';
import { asTag, type Test, testsBatch, worseOf } from './tests.ts';

/** What a test case inherits from the suites around it. */
interface Suite {
  files: string[];
  names: string[];
  tags: string[];
  /** Playwright's project. */
  hostname?: string;
}

/** The default root names of reporters that list only a test's last attempt. */
const LAST_ATTEMPT_ONLY = /^(jest|vitest|mocha) tests$/i;
/** The first line of Playwright's failure text, which has the tags that its JUnit report otherwise leaves out. */
const PLAYWRIGHT_HEADER = /^\s*(?:\[.*?\] › )?[^\n›]*:\d+:\d+ › .*/;

/** JUnit XML, as Playwright, pytest, Jest, Vitest, Cypress, Maven and the like write it. */
export function junitBatch(file: TextFile): Batch {
  const root = parseXml(file);
  if (!isSuite(root)) {
    throw new InputError(
      `${file.path}:1: the root element is <${root.name}>. JUnit XML has <testsuites> or <testsuite>.`,
    );
  }
  const listsRetries = !LAST_ATTEMPT_ONLY.test(root.attributes.name ?? '');
  let environments = 0;
  const testsIn = (element: Element, outer: Suite): Test[] => {
    const { file: path = '', name = '', hostname } = element.attributes;
    const names = element.name === 'testsuite' ? [...outer.names, name] : outer.names;
    const suite = { files: [...outer.files, path], names, tags: [...outer.tags, ...tagsOf(element)], hostname };
    const environment = environments++;
    const testcases = childrenNamed(element, 'testcase');
    checkClassSize(file, testcases);
    const own = testcases.map((testcase) => ({
      ...testOf(testcase, suite),
      environment,
      place: () => `${file.path}:${testcase.line}`,
    }));
    // Cypress names the file only on an empty "Root Suite", which comes before that file's suites.
    let rootFile = '';
    const inner = element.children.filter(isSuite).flatMap((child) => {
      if (child.attributes.name === 'Root Suite') rootFile = child.attributes.file ?? '';
      return testsIn(child, { ...suite, files: [...suite.files, rootFile] });
    });
    return [...(listsRetries ? withoutRetries(own) : own), ...inner];
  };
  return testsBatch(file.path, testsIn(root, { files: [], names: [], tags: [] }));
}

/** Without @spec tags, one class is one spec, so too large a class is refused before its tests are imported. */
function checkClassSize({ path, text }: TextFile, testcases: Element[]): void {
  if (testcases.length <= LIMITS.checks || /@spec|"spec"/i.test(text)) return;
  for (const tests of groupBy(testcases, ({ attributes }) => attributes.classname ?? '').values()) {
    checkCount(path, tests.length, LIMITS.checks, 'checks for one spec');
  }
}

const isSuite = ({ name }: Element): boolean => name === 'testsuite' || name === 'testsuites';

/** Gradle and others list each attempt as a test case. Only a pass that follows a failure undoes it. */
function withoutRetries(attempts: Test[]): Test[] {
  const tests = new Map<string, Test>();
  for (const attempt of attempts) {
    const key = [...attempt.containers, attempt.title, ...attempt.tags.filter((tag) => tag.startsWith('@'))].join('\n');
    const earlier = tests.get(key);
    const recovered = earlier?.message !== undefined && attempt.verdict === 'pass';
    tests.set(key, recovered ? { ...attempt, flaky: true } : earlier ? worseOf(earlier, attempt) : attempt);
  }
  return [...tests.values()];
}

function testOf(testcase: Element, suite: Suite): Omit<Test, 'place'> {
  const { name = '', classname = '', file = '' } = testcase.attributes;
  const [cause] = ['failure', 'error', 'skipped'].flatMap((kind) => childrenNamed(testcase, kind));
  const [header = ''] = PLAYWRIGHT_HEADER.exec(cause?.text ?? '') ?? [];
  const parts = [cause?.attributes.message ?? '', cause?.text.slice(header.length).trim() ?? ''];
  const title = name.startsWith(`[${suite.hostname}] `) ? name.slice(`[${suite.hostname}] `.length) : name;
  const isRetry = ({ name: kind, text }: Element): boolean =>
    // Without `includeRetries`, the only trace of Playwright's failed attempt is this attachment.
    /^flaky(Failure|Error)$/.test(kind) || (kind === 'system-out' && text.includes('error-context.md]]'));
  return {
    title,
    classname: classname || undefined,
    containers: [...new Set(containersOf(title, classname, [file, ...suite.files], suite.names))].filter(Boolean),
    verdict: verdictOfCase(testcase, cause, header !== ''),
    message: cause && [...new Set(parts)].join('\n').trim(),
    flaky: testcase.children.some(isRetry),
    tags: [...suite.tags, ...tagsOf(testcase), header],
  };
}

function containersOf(title: string, classname: string, files: string[], suites: string[]): string[] {
  const describes = title.split(/ [›>] /).slice(0, -1);
  // Mocha, Cypress and Jest put the test's own title in `classname`.
  if (!classname || !title.endsWith(classname)) return [classname, ...files, ...suites, ...describes];
  if (title.startsWith(' ') || suites.some((suite) => title.startsWith(suite))) return [...files, ...suites];
  // Jest names a file's suite after its first `describe`. The name of a later one is only at the start of the title.
  const words = title.split(' ', 5).slice(0, -1);
  const starts = words.map((_word, at) => words.slice(0, at + 1).join(' '));
  return [...files, ...(title === classname ? starts : []), ...suites.map((suite) => suite.replace(/@\S+/g, ''))];
}

function verdictOfCase(testcase: Element, cause: Element | undefined, fromPlaywright: boolean): Verdict {
  const { type = '', message = '' } = cause?.attributes ?? {};
  if (cause?.name === 'skipped') return type === 'pytest.xfail' && !message.startsWith('[NOTRUN]') ? 'fail' : 'blocked';
  // An expected failure is reported by whether it went as foreseen, but the verdict is what the app did.
  if (message.startsWith('[XPASS(strict)]')) return 'pass';
  if (propertiesOf(testcase).some(({ attributes }) => attributes.name === 'fail')) {
    return cause?.text.includes('Expected to fail, but passed') ? 'pass' : 'fail';
  }
  // Some runners give the outcome in an attribute alone.
  if (!cause) return verdictOf(testcase.attributes.status?.replace('disabled', 'skipped')) ?? 'pass';
  // Playwright writes an <error> for whatever is not an `expect`. Elsewhere it means a broken test, unless it timed out.
  const timedOut = /time(d ?)?out/i.test(`${type} ${message}`) && !/^failed on (setup|teardown)/.test(message);
  return cause.name === 'failure' || fromPlaywright || timedOut ? 'fail' : 'blocked';
}

function propertiesOf(element: Element): Element[] {
  return childrenNamed(element, 'properties').flatMap((list) => childrenNamed(list, 'property'));
}

function tagsOf(element: Element): string[] {
  return propertiesOf(element).map(({ attributes, text }) => asTag(attributes.name, attributes.value || text.trim()));
}
