import { resolve } from 'node:path';
import type { SpecFacts } from '../evaluation/gate/build-report.ts';
import { findRenames } from '../evaluation/gate/renames.ts';
import { reviewed } from '../evaluation/scoring/items.ts';
import { parseGoldens, readGoldenFile } from '../project/goldens/read.ts';
import type { Check, Checklist } from '../schema/check.ts';
import type { Golden } from '../schema/golden.ts';
import type { Lock, StoredMatch } from '../schema/lock.ts';
import type { Report, Scope, SpecReport } from '../schema/report.ts';
import type { Settings } from '../schema/settings.ts';
import type { Spec } from '../schema/spec.ts';
import { withWritten } from '../tester/plan/written.ts';
import type { Assignment } from '../tester/types.ts';
import { exists, insideProject } from '../utils/disk.ts';
import { InputError } from '../utils/errors.ts';
import type { RunWork, Shard } from './job.ts';
import { type KnownChecks, selectChecks } from './select-checks.ts';
import { shareOf } from './shard.ts';
import { doubledLocks, loadSuite, selectSpecs, strayChecksFiles, strayGoldens } from './suite.ts';
import { assignWritten, checkUsers, pinWritten } from './written.ts';

/** What a run will do. The assignments are all that the tester is told; the rest is for scoring and the gate. */
export interface Plan {
  scope: Scope;
  specs: { assignment: Assignment; facts: SpecFacts }[];
  /** With `--mutate` and more shards than specs: this shard's part of one spec's faults. */
  faultShare?: { assignment: Assignment; share: Shard };
  /** The names of the baseline's specs that the project no longer has. */
  removed: string[];
  /** The baseline's specs whose recordings this run must pass, by their names in this run. */
  guards: Map<string, SpecReport>;
  goldens: Golden[];
  matches: Map<string, StoredMatch[]>;
  warnings: string[];
}

interface Sources {
  filesDir: string;
  settings: Pick<Settings, 'specs' | 'suite' | 'noModel' | 'model' | 'tester'>;
  baseline?: Report;
  /** The report that the last run left in the output folder. */
  last?: Report;
}

export function modeOf({ oracle, checklistOnly }: RunWork): Report['mode'] {
  return oracle ? 'oracle' : checklistOnly ? 'checklist' : 'run';
}

export async function planRun(work: RunWork, { filesDir, settings, baseline, last }: Sources): Promise<Plan> {
  const { specs, goldens, locks, checksFiles } = await loadSuite(filesDir, settings.specs);
  const goldenOf = (name: string): Golden | undefined => goldens.find(({ spec }) => spec === name);
  const contents = specs.map((spec) => ({
    ...factsOf(spec),
    golden: goldenOf(spec.name),
    checks: [...(checksFiles.get(spec.name)?.checks ?? []), ...(locks.get(spec.name)?.checks ?? [])],
  }));
  const renames = findRenames(baseline?.specs ?? [], contents);
  const newNames = new Map([...renames].map(([now, before]) => [before, now]));
  const earlier = new Map(baseline?.specs.map((spec) => [newNames.get(spec.name) ?? spec.name, spec]));

  const warnings: string[] = [];
  const owners = [...specs];
  for (const spec of specs.filter(({ name }) => !goldenOf(name))) {
    const golden = await goldenLeftBehind(earlier.get(spec.name), goldens, filesDir);
    if (!golden) continue;
    goldens.push({ ...golden, spec: spec.name });
    owners.push({ ...spec, path: golden.path.replace(/\.golden\.\w+$/, '.md') });
    warnings.push(`${golden.path} still scores ${spec.path}, as it did on the baseline. Rename it to match.`);
  }
  warnings.push(...(await strayGoldens(filesDir, settings.specs, owners)));
  warnings.push(...(await strayChecksFiles(filesDir, specs, checksFiles)), ...(await doubledLocks(filesDir, specs)));
  for (const [name, file] of work.oracle ? [] : checksFiles) {
    checkUsers(file, Object.keys(settings.tester.users));
    pinWritten(file, goldenOf(name));
  }

  // An oracle's checklist is made of golden texts, so it must never reach an ordinary run, nor the reverse.
  const resumable =
    last?.incomplete.length && last.suite === settings.suite && (last.mode === 'oracle') === !!work.oracle;
  const matches = new Map<string, StoredMatch[]>();
  const chosen = selectSpecs(specs, work.specs).map((spec): Assignment => {
    const committed = work.oracle ? undefined : locks.get(spec.name);
    const recordings = work.oracle ? [] : (work.recordings ?? []).filter((lock) => lock.spec === spec.name);
    const unfinished = resumable ? last.specs.find(({ name }) => name === spec.name)?.lock : undefined;
    const resume = unfinished ?? recordings[0];
    const stored = [committed, unfinished, ...recordings, earlier.get(spec.name)?.lock].filter((lock) => !!lock);
    matches.set(
      spec.name,
      stored.flatMap((lock) => lock.matches),
    );
    return {
      spec,
      stored: stored.map(withoutMatches),
      resume: resume && withoutMatches(resume),
      fresh: work.fresh || ((work.repeats ?? 1) > 1 && !settings.noModel),
      oracle: work.oracle
        ? reviewed(goldenOf(spec.name)).map((item) => ({ text: item.text, class: item.class }))
        : undefined,
      checklistOnly: work.checklistOnly,
      ...assignWritten(work.oracle ? undefined : checksFiles.get(spec.name)),
      debug: { trace: work.trace || !!work.checks, printSteps: !!work.checks, pause: work.pause },
      // An ordinary pull request calls no model, so it leaves blocked checks as they are.
      retryBlocked: !baseline || Boolean(work.retryBlocked || work.update || work.checks),
    };
  });
  const known = chosen.map(({ spec: { name }, stored, written = [] }): KnownChecks => {
    const reported = [last, baseline].flatMap(
      (report) => report?.specs.find((spec) => spec.name === name)?.checks ?? [],
    );
    const matched = reported.map(({ id, golden }) => ({ check: id, golden }));
    const generated = stored.flatMap(({ checks }) => checks).filter(({ source }) => source.kind !== 'written');
    const { checks } = withWritten({ checks: generated }, written);
    return { name, checks, golden: goldenOf(name), matches: [...(matches.get(name) ?? []), ...matched] };
  });
  const selected = work.checks && selectChecks(known, work.checks);
  if (selected && work.fresh) checkRecordable([...selected.values()].flat(), settings);
  const runnable = selected ? narrowed(chosen, selected, work.hint) : work.oracle ? withGoldens(chosen) : chosen;
  const missing = [...earlier].flatMap(([name, spec]) => (specs.some((one) => one.name === name) ? [] : spec));
  const isSubset = runnable.length < specs.length || (work.narrowed && (await anyStillExists(missing, filesDir)));
  const replays = modeOf(work) === 'run';
  return {
    scope: {
      ...(isSubset && { specs: runnable.map(({ spec }) => spec.name) }),
      ...(selected && { checks: [...new Set(runnable.flatMap(({ only = [] }) => only))] }),
      ...(work.shard && { shard: work.shard }),
    },
    specs: shareOf(runnable, work.shard).map((assignment) => ({
      assignment,
      facts: { ...factsOf(assignment.spec), renamedFrom: renames.get(assignment.spec.name) },
    })),
    // With a model, each shard that took the spec could record other checks for it.
    faultShare: work.mutate && !settings.model ? faultShareOf(runnable, work.shard) : undefined,
    // The first shard replays them, since it always has a spec and so a browser.
    removed: replays && !isSubset && (work.shard?.index ?? 1) === 1 ? missing.map(({ name }) => name) : [],
    guards: replays ? earlier : new Map(),
    goldens,
    matches,
    warnings,
  };
}

/** The shards that get no spec of their own are dealt out among the specs, and the shards of a spec share its faults. */
function faultShareOf(assignments: Assignment[], shard: Shard | undefined): Plan['faultShare'] {
  const { length } = assignments;
  if (!shard || shard.total <= length) return undefined;
  const position = (shard.index - 1) % length;
  const share = { index: Math.ceil(shard.index / length), total: Math.ceil((shard.total - position) / length) };
  return assignments[position] && { assignment: assignments[position], share };
}

function factsOf({ name, path, text, paragraphs }: Spec): SpecFacts {
  return { name, path, text, plainText: paragraphs.map((paragraph) => paragraph.text).join('\n') };
}

function withoutMatches({ tester, paragraphs, checks }: Lock): Checklist {
  return { tester, paragraphs, checks };
}

/** The golden that scored a spec on the baseline, if the spec was renamed or moved and the golden was not. */
async function goldenLeftBehind(
  before: SpecReport | undefined,
  used: Golden[],
  root: string,
): Promise<Golden | undefined> {
  const path = before?.golden?.path;
  if (!path || used.some((golden) => golden.path === path) || !(await exists(resolve(root, path)))) return undefined;
  await insideProject(root, path);
  const [golden, ...others] = parseGoldens(await readGoldenFile(path, root));
  return others.length === 0 ? golden : undefined;
}

function withGoldens(assignments: Assignment[]): Assignment[] {
  const some = assignments.filter(({ oracle }) => oracle?.length);
  if (some.length > 0) return some;
  throw new InputError('--oracle takes its checklist from a golden, and no selected spec has one with reviewed items.');
}

/** With a choice of checks, `fresh` records those anew and keeps the rest of the checklist. */
function narrowed(assignments: Assignment[], selected: Map<string, Check[]>, hint: string | undefined): Assignment[] {
  return assignments.flatMap(({ fresh, ...assignment }) => {
    const only = selected.get(assignment.spec.name)?.map(({ id }) => id);
    if (!only) return [];
    const hints = hint === undefined ? assignment.hints : new Map(only.map((id) => [id, hint]));
    return { ...assignment, only, redo: fresh ? only : undefined, hints };
  });
}

function checkRecordable(checks: Check[], { model }: Sources['settings']): void {
  if (checks.every(({ source, recording }) => source.kind === 'probe' || recording?.written)) {
    throw new InputError(`No model records ${checks[0]?.id}: it is a probe, or has written steps. Leave out --fresh.`);
  }
  if (!model) throw new InputError('Recording a check anew needs a model. Set one, or leave out --fresh.');
}

/** A report of version 0.1.0 names no spec's file, and such a spec is taken to be still there. */
async function anyStillExists(specs: SpecReport[], root: string): Promise<boolean> {
  const paths = specs.map(({ path, golden }) => path ?? golden?.path ?? '.');
  return (await Promise.all(paths.map((path) => exists(resolve(root, path))))).includes(true);
}
