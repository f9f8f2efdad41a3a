import { basename, posix, resolve } from 'node:path';
import type { Golden } from '../../schema/golden.ts';
import type { Spec } from '../../schema/spec.ts';
import { checkLinks, exists, readText } from '../../utils/disk.ts';
import type { TextFile } from '../../utils/encoding.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy } from '../../utils/group.ts';
import { checkCount, LIMITS, occurrences } from '../../utils/limits.ts';
import { isCsv } from '../files/csv.ts';
import { findFiles } from '../files/find.ts';
import { parseJsonLines } from '../files/json.ts';
import { isMarkdown } from '../files/markdown.ts';
import { entriesOf, isRecord, type Parsed, type Route, show } from '../files/parsed.ts';
import { parseYaml } from '../files/yaml.ts';
import { holdsRecords } from '../specs/spec.ts';
import { goldenFrom, keyFor } from './items.ts';
import { sheetDocuments } from './sheet.ts';

const EXTENSIONS = ['yml', 'yaml', 'json', 'csv', 'tsv', 'md'];

export function formatOf({ path, text }: TextFile): 'table' | 'json' | 'yaml' {
  if (isCsv(path) || isMarkdown(path)) return 'table';
  if (holdsRecords(path)) return 'json';
  if (/\.ya?ml$/i.test(path)) return 'yaml';
  // Excel saves its Unicode text, which is a table, as `.txt`.
  if (/^\s*[[{]/.test(text)) return 'json';
  return /^(items:|- id:)/m.test(text) ? 'yaml' : 'table';
}

/** The goldens of one file. WebTestBench records, and a table with a `spec` column, give several. */
export function parseGoldens(file: TextFile): Golden[] {
  const documents = documentsOf(file);
  if (documents.every(({ value }) => value === null || (Array.isArray(value) && value.length === 0))) {
    throw new InputError(`${file.path}: has no items. Give each an id, a text and a verdict, or delete the file.`);
  }
  const scored = documents.filter(({ value }) => !isUnlabelled(value));
  return distinct(scored.map((document) => goldenFrom(document, specNameOf(file.path))));
}

export function specNameOf(goldenPath: string): string {
  return basename(goldenPath).replace(/(\.golden)?\.\w+$/i, '');
}

/** The values in a JSON file that each stand for one golden. */
export function jsonDocuments(values: Parsed[]): Parsed[] {
  const holdsGoldens = ({ value }: Parsed): boolean =>
    Array.isArray(value) && value.some((entry) => keyFor(entry, 'items') !== undefined);
  return values.flatMap((parsed) => (holdsGoldens(parsed) ? entriesOf(parsed) : [parsed]));
}

/** Whether each line of a JSON Lines file is an item, and not a golden. */
export function holdsItems(lines: Parsed[]): boolean {
  return lines.every(({ value }) => keyFor(value, 'text') !== undefined && keyFor(value, 'items') === undefined);
}

function documentsOf(file: TextFile): Parsed[] {
  const format = formatOf(file);
  if (format === 'table') return sheetDocuments(file);
  if (format === 'yaml') {
    // Counted in the text, since parsing a file that is far past the limit would take seconds.
    checkCount(file.path, file.text.match(/^[ {-]*id:/gim)?.length ?? 0, LIMITS.items, 'items');
    return [parseYaml(file, { numbersAsText: true })];
  }
  const lines = parseJsonLines(file);
  if (!holdsItems(lines)) return jsonDocuments(lines);
  const lineOf = ([index = 0, ...rest]: Route): number | undefined => lines[Number(index)]?.lineOf?.(rest);
  return [{ path: file.path, value: lines.map(({ value }) => value), lineOf }];
}

/** A WebTestBench record that nobody has labelled is a spec without a golden. */
function isUnlabelled(value: unknown): boolean {
  if (!isRecord(value) || !('instruction' in value)) return false;
  const checklist = value.checklist ?? [];
  return Array.isArray(checklist) && checklist.length === 0;
}

export function readGoldenFile(path: string, root: string): Promise<TextFile> {
  const inspect = (shown: string, bytes: Buffer): void => {
    if (isCsv(shown)) checkCount(shown, occurrences(bytes, '\n'), LIMITS.results, 'lines');
  };
  return readText(path, { root, maxBytes: LIMITS.goldenBytes, inspect });
}

/** Reads files, folders or globs. Two goldens for one spec are an error. */
export async function readGoldens(paths: string[], root = '.'): Promise<Golden[]> {
  const search = { root, nouns: 'goldens', inFolder: `**/{*.golden.{${EXTENSIONS}},*.jsonl}` };
  const found = await Promise.all(paths.map((path) => findFiles(path, search)));
  const goldens: Golden[] = [];
  const named = new Set(found.flatMap(({ paths, named }) => (named ? paths : [])));
  for (const path of new Set(found.flatMap(({ paths }) => paths))) {
    const file = await readGoldenFile(path, root);
    if (named.has(path) || !holdsResults(file)) goldens.push(...parseGoldens(file));
  }
  if (paths.length > 0 && goldens.length === 0) throw new InputError(`${paths.join(', ')}: holds no golden.`);
  return distinct(goldens);
}

/** Results may share a folder with the goldens, and both come as JSONL. */
function holdsResults(file: TextFile): boolean {
  return /\.jsonl$/i.test(file.path) && parseJsonLines(file).some(({ value }) => isRecord(value) && 'checks' in value);
}

/** Where the golden of a spec file may be. The first is where a new one goes. */
export function goldenPathsFor(specPath: string): string[] {
  if (holdsRecords(specPath)) return [specPath];
  const { dir, name } = posix.parse(specPath);
  return EXTENSIONS.map((extension) => posix.join(dir, `${name}.golden.${extension}`));
}

/** The goldens that stand beside these specs. A spec may have none. */
export async function readGoldensBeside(specs: Pick<Spec, 'name' | 'path'>[], root = '.'): Promise<Golden[]> {
  const goldens: Golden[] = [];
  for (const [specPath, own] of groupBy(specs, ({ path }) => path)) {
    const names = new Set(own.map(({ name }) => name));
    for (const path of goldenPathsFor(specPath)) {
      if (!(await exists(resolve(root, path)))) continue;
      await checkLinks(root, path);
      const found = parseGoldens(await readGoldenFile(path, root));
      const stray = path !== specPath && found.find(({ spec }) => !names.has(spec));
      if (stray) {
        throw new InputError(
          `${path}: is for the spec ${show(stray.spec)}, but stands beside ${specPath}. Correct or remove its "spec".`,
        );
      }
      goldens.push(...found.filter(({ spec }) => names.has(spec)));
    }
  }
  return distinct(goldens);
}

function distinct(goldens: Golden[]): Golden[] {
  const places = new Map<string, string>();
  for (const { spec, path, items } of goldens) {
    const place = `${path}:${items[0]?.line}`;
    if (places.has(spec)) {
      throw new InputError(`${place}: the spec ${show(spec)} already has a golden, at ${places.get(spec)}. Keep one.`);
    }
    places.set(spec, place);
  }
  return goldens;
}
