import { posix } from 'node:path';
import { combineRepeats } from '../../evaluation/scoring/repeats.ts';
import type { CheckResult, SpecRun } from '../../schema/check.ts';
import type { Golden } from '../../schema/golden.ts';
import { digest } from '../../utils/digest.ts';
import { readText } from '../../utils/disk.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy } from '../../utils/group.ts';
import { checkCount, LIMITS, occurrences } from '../../utils/limits.ts';
import { findFiles } from '../files/find.ts';
import { show } from '../files/parsed.ts';
import { checkPins, specFinder, unplaced } from './assign.ts';
import { APP_FILES, isAppFile, readAppFolders } from './benchmark.ts';
import type { Batch, ImportedCheck } from './imported.ts';
import { parseResults } from './parse.ts';

export interface ResultsOptions {
  root?: string;
  /** They tell which spec a test belongs to, and which pins are valid. */
  goldens?: Golden[];
}

/** Reads files, folders or globs into one run for each spec that has results, in order of name. */
export async function readResults(
  paths: string[],
  { root = '.', goldens = [] }: ResultsOptions = {},
): Promise<SpecRun[]> {
  const inFolder = `**/{*.{json,jsonl,ndjson,xml,csv,tsv},${APP_FILES}}`;
  const search = { root, nouns: 'results', inFolder, ignore: ['**/*.golden.*', '**/*.lock.*'] };
  const [files, appFiles] = [new Set<string>(), new Set<string>()];
  for (const given of paths) {
    const found = await findFiles(given, search);
    const ofApps = found.named ? [] : found.paths.filter(isAppFile);
    // The rest of WebTestBench's output is its bookkeeping.
    for (const path of ofApps.length > 0 ? ofApps : found.paths) (ofApps.length > 0 ? appFiles : files).add(path);
  }
  const batches = await readAppFolders([...appFiles].sort(), root, goldens);
  const parts = [batches];
  for (const path of [...files].filter((path) => !appFiles.has(path)).sort()) {
    parts.push(parseResults(await readText(path, { root, inspect: checkSize })));
  }
  return runsOf(withoutOwnOutputs(parts.flat(), paths), goldens);
}

/** Counts in the bytes, since decoding and parsing a file that is far past the limit would take a gigabyte. */
function checkSize(path: string, bytes: Buffer): void {
  const markers = /\.xml$/i.test(path) ? ['<testcase'] : /\.json$/i.test(path) ? ['"verdict"', '"status"'] : ['\n'];
  for (const marker of markers)
    checkCount(path, occurrences(bytes, marker), LIMITS.results, marker === '\n' ? 'lines' : 'results');
}

/**
 * The `junit.xml` beside a report tells of the same run, so it is dropped. A report that a folder or a glob turns up
 * among other results is probably the output of an earlier `score`, and must not get a vote as a repeat.
 */
function withoutOwnOutputs(batches: Batch[], named: string[]): Batch[] {
  const reports = new Set(batches.filter(({ fromReport }) => fromReport).map(({ path }) => path));
  const kept = batches.filter(
    ({ path }) => !(posix.basename(path) === 'junit.xml' && reports.has(posix.join(path, '../report.json'))),
  );
  const found = [...reports].find((path) => !named.includes(path));
  if (found === undefined || kept.every(({ fromReport }) => fromReport)) return kept;
  throw new InputError(
    `${found}: is a Specgate report among other results. Name the results more narrowly, or move the report.`,
  );
}

/** For results that are not on disk: `runsOf(parseResults(decode(name, bytes)), goldens)`. */
export function runsOf(batches: Batch[], goldens: Golden[] = []): SpecRun[] {
  const specOf = specFinder(batches, goldens);
  const goldenOf = new Map(goldens.map((golden) => [golden.spec, golden]));
  const parts = batches.flatMap(({ path, entries }) =>
    [...groupBy(entries, (entry) => specOf(entry, path))].map(([spec, own]) => ({ spec, path, entries: own })),
  );
  const noneScored = !parts.some(({ spec }) => goldenOf.has(spec));
  for (const { spec, path, entries } of parts) {
    checkCount(path, entries.length, LIMITS.checks, 'checks for one spec');
    const lost = entries.find((entry) => entry.spec === undefined && (noneScored || entry.check.pin));
    if (lost && goldens.length > 0 && !goldenOf.has(spec)) throw unplaced(lost, goldens);
    checkPins(entries, goldenOf.get(spec));
  }
  return [...groupBy(parts, ({ spec }) => spec)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, own]) => {
      separateNamesakes(own.flatMap(({ entries }) => entries));
      return combine(
        name,
        own.map(({ entries }) => distinct(entries)),
      );
    });
}

/** Tests of one name in different folders or suites get different ids, so that neither passes for a repeat of the other. */
function separateNamesakes(entries: ImportedCheck[]): void {
  for (const namesakes of groupBy(entries, ({ check }) => check.id).values()) {
    if (namesakes.every(({ scope }) => scope === namesakes[0]?.scope)) continue;
    for (const entry of namesakes)
      entry.check = { ...entry.check, id: `${entry.check.id}-${digest(entry.scope ?? '').slice(0, 6)}` };
  }
}

function distinct(entries: ImportedCheck[]): CheckResult[] {
  const seen = new Map<string, ImportedCheck>();
  for (const entry of entries) {
    const { id, text } = entry.check;
    const first = seen.get(id);
    if (first) {
      throw new InputError(
        `${entry.place()}: duplicate id ${show(id)} for ${show(text)}, first used at ${first.place()}. Give each check its own id, and put a repeat in a file of its own.`,
      );
    }
    seen.set(id, entry);
  }
  return entries.map(({ check }) => check);
}

/** Parts with disjoint ids make one run. A part that shares an id with every run so far starts a repeat. */
function combine(name: string, parts: CheckResult[][]): SpecRun {
  const repeats: Map<string, CheckResult>[] = [];
  const judged = parts.some((checks) => checks.some(({ verdict }) => verdict));
  for (const checks of parts) {
    const joined = repeats.find((repeat) => checks.every(({ id }) => !repeat.has(id)));
    const repeat = joined ?? new Map<string, CheckResult>();
    if (!joined) repeats.push(repeat);
    for (const check of checks) {
      const open = judged && !check.verdict;
      repeat.set(check.id, open ? { observed: 'No verdict was given.', ...check, verdict: 'blocked' } : check);
    }
  }
  return combineRepeats(repeats.map((repeat) => ({ name, checks: [...repeat.values()] })));
}
