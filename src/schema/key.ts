import { digest } from '../utils/digest.ts';
import type { Check } from './check.ts';
import type { Step } from './step.ts';
import { meaningOf } from './steps/meaning.ts';

/**
 * Two checks are the same when their keys are equal. The key covers every field except the few named here, which
 * cannot change how a check runs or is judged, so a field that is added later counts by default.
 */
export function keyOf(check: Check): string {
  const { id: _id, text: _text, expected: _expected, needs: _needs, blocked: _blocked, ...rest } = check;
  const { quote: _quote, paragraph: _paragraph, ...source } = check.source;
  const { fingerprint: _fingerprint, observed: _observed, page: _page, ...stored } = { ...check.recording };
  const { finding: _finding, ...recording } = stored;
  return digest({ ...rest, source, recording });
}

/** Of what the steps do, type and expect; not of how they find controls, nor of a judged answer. */
export function fingerprintOf(steps: Step[]): string {
  return digest(steps.map(meaningOf));
}
