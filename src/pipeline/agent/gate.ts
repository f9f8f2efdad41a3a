// Runs the gate for a coding agent. A report and the errors of scoring quote goldens, so neither is passed on.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openTarget } from '../../drivers/app/target.ts';
import { readChecksFile } from '../../project/checks/read.ts';
import { readReport } from '../../project/report.ts';
import type { Verdict } from '../../schema/check.ts';
import type { Report } from '../../schema/report.ts';
import { InputError } from '../../utils/errors.ts';
import { count } from '../../utils/group.ts';
import { checkReferences } from '../guidance.ts';
import { runJob } from '../run-job.ts';
import { checkUsers } from '../written.ts';
import type { AgentSession } from './session.ts';
import { type Project, specNamed, specsOf } from './specs.ts';

interface GateSummary {
  status: Report['status'];
  reasons: { kind: string; checks: string[] }[];
  counts: Record<Verdict, number>;
  findings: object[];
  /** The checks and specs that did not pass, with what the tester saw. */
  problems: object[];
}

export async function runGate(
  spec: string | undefined,
  session: AgentSession,
  cancelled: AbortSignal,
): Promise<GateSummary> {
  const opened = await session.loadProject();
  const { baseline, signal } = session.options;
  await checkFiles(opened, spec);
  // A run starts the app by itself, on the same port.
  await session.close();
  const outDir = await mkdtemp(join(tmpdir(), 'specgate-mcp-'));
  try {
    const { report } = await runJob({
      ...opened,
      work: { kind: 'run', specs: spec === undefined ? undefined : [spec] },
      baseline: baseline === undefined ? undefined : { report: await readReport(baseline, opened.project) },
      commit: null,
      outDir,
      signal: AbortSignal.any([signal, cancelled]),
    });
    return summaryOf(report);
  } catch {
    // If the app is the cause, this throws it again.
    await (await openTarget({ ...opened, signal }, await specsOf(opened))).close();
    throw new InputError(
      'The gate could not run. The cause is probably in a golden, a lock or the baseline, and may quote a golden. Ask the user to run "specgate run --no-model".',
    );
  } finally {
    opened.progress.end();
    await rm(outDir, { recursive: true, force: true });
  }
}

/** Throws the errors that are safe to show: those of the specs, the checks files and the settings. */
async function checkFiles(opened: Project, only: string | undefined): Promise<void> {
  const specs = await specsOf(opened);
  if (only !== undefined) specNamed(only, specs);
  if (specs.length === 0)
    throw new InputError(`There is no spec at ${opened.settings.specs.join(', ')}. Save a check first.`);
  checkReferences(opened.settings, specs);
  for (const spec of specs) {
    const file = await readChecksFile(spec, opened.project);
    if (file) checkUsers(file, Object.keys(opened.settings.tester.users));
  }
}

/** Takes only what the tester made. The gate's messages, the figures and the matches all derive from goldens. */
function summaryOf({ status, gate, findings = [], specs, removedSpecs = [] }: Report): GateSummary {
  const checks = specs.flatMap((spec) => spec.checks);
  const countOf = (wanted: Verdict): number => count(checks, ({ verdict }) => verdict === wanted);
  const groups = [
    ...specs.map(({ name, checks }) => ({ name, checks, fromBaseline: undefined })),
    ...[...specs, ...removedSpecs].map(({ name, witnesses = [] }) => ({ name, checks: witnesses, fromBaseline: true })),
  ];
  const unpassed = groups.flatMap(({ name, checks, fromBaseline }) =>
    checks
      .filter(({ verdict }) => verdict !== 'pass')
      .map(({ id, text, verdict, observed, notRun, steps }) => ({
        check: `${name}/${id}`,
        fromBaseline,
        text,
        verdict,
        observed,
        notRun,
        steps,
      })),
  );
  return {
    status,
    reasons: gate.reasons.map(({ kind, refs = [] }) => ({
      kind,
      checks: refs.flatMap(({ spec, check }) => (check ? `${spec}/${check}` : [])),
    })),
    counts: { pass: countOf('pass'), fail: countOf('fail'), blocked: countOf('blocked') },
    findings: findings.map(({ refs, ...finding }) => ({
      ...finding,
      checks: [...new Set(refs.map(({ spec, check }) => `${spec}/${check}`))],
    })),
    problems: [...specs.flatMap(({ name, notRun }) => (notRun ? { spec: name, notRun } : [])), ...unpassed],
  };
}
