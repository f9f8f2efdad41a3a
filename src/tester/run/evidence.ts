import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DriverError } from '../../drivers/browser/errors.ts';
import type { Highlight } from '../../drivers/browser/types.ts';
import { Outage, StepError } from '../../schema/errors.ts';
import type { Step } from '../../schema/step.ts';
import { digest } from '../../utils/digest.ts';
import { writeAtomic } from '../../utils/disk.ts';
import type { Attempt } from '../attempt.ts';
import { replay } from '../replay/replay.ts';
import { type CheckTask, type Evidence, startOf } from './result.ts';

/**
 * Traces the steps of a check that was blocked, in another context, and gives the trace's path. Tracing slows every step,
 * so the many checks that end well run without it.
 */
export async function traceSteps(task: CheckTask, steps: Step[]): Promise<string | undefined> {
  if (task.pool.setup.outDir === undefined) return undefined;
  try {
    return await task.pool.attempt({ ...startOf(task), trace: true }, async (attempt) => {
      await replay(attempt, { steps }, { model: null, isNew: true });
      return (await saveEvidence(task, attempt, { trace: true, screenshot: false }))?.trace;
    });
  } catch (error) {
    if (error instanceof StepError || error instanceof Outage) return undefined;
    throw error;
  }
}

/** Saves a screenshot, with the place of the step that failed outlined, and the trace if one was kept. */
export async function saveEvidence(
  { check, spec, pool, isBaseline }: CheckTask,
  attempt: Attempt,
  { trace, screenshot = true, place }: { trace: boolean; screenshot?: boolean; place?: Highlight },
): Promise<Evidence['files']> {
  const { outDir, progress } = pool.setup;
  const files: Evidence['files'] = {};
  if (outDir === undefined) return files;
  // Names from a lock are data, so none of them becomes part of a path.
  const name = `evidence/${digest([spec.name, check.id, isBaseline])}`;
  try {
    if (screenshot) {
      await writeAtomic(join(outDir, `${name}.jpg`), await attempt.session.screenshot(place));
      files.screenshot = `${name}.jpg`;
    }
    if (!trace) return files;
    await mkdir(join(outDir, 'evidence'), { recursive: true });
    await attempt.session.saveTrace(join(outDir, `${name}.zip`));
    files.trace = `${name}.zip`;
  } catch (error) {
    // The outcome is known by now, so a page that hangs or a browser that dies costs only the evidence.
    if (error instanceof DriverError) progress.warn(`Could not save the evidence of ${check.id}: ${error.message}`);
    else if (!(error instanceof StepError || error instanceof Outage)) throw error;
  }
  return files;
}
