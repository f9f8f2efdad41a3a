import type { Expectation } from '../../domain/step.ts';
import { clip } from '../../text/plain.ts';
import { notFoundOn, type Visit } from './pages.ts';
import { isBlank, NO_CRASH } from './response.ts';
import { gather, onTrail, type Probed, type Survey } from './trail.ts';

const MOST_WAYS = 4;

/** No heading is expected, since many hold a greeting or a date. */
const ARRIVED: Expectation[] = [{ expect: 'changed' }, NO_CRASH];
const FOUND: Expectation = { expect: 'text', not: true, values: ['page not found', 'cannot get', '页面不存在'] };

/**
 * Records that the links and tabs of the start page work or, where it has neither, the controls that open something.
 * An app with no form then has something to regress from.
 */
export async function probeLinks(survey: Survey, visits: Visit[]): Promise<Probed[]> {
  // Beside a model's checklist a Pass is not kept.
  if (survey.bench.setup.model || survey.entry.length > 0) return [];
  const ways = visits.flatMap(({ user, screen: { path, state } }) => {
    const on = path.length === 1 ? path[0]?.on : undefined;
    const works = !isBlank(state) && notFoundOn(state) === undefined;
    return on?.name && works ? [{ user, path, on, isLink: ['link', 'tab'].includes(on.role) }] : [];
  });
  const links = ways.filter(({ isLink }) => isLink);
  // What stands in the navigation outlasts what a record links to.
  const lasting = links.filter(({ on }) => on.within === 'navigation');
  const chosen = [lasting, links, ways.slice(0, 1)].find((some) => some.length > 0) ?? [];
  return gather(
    chosen.slice(0, MOST_WAYS).map(({ user, path, on, isLink }) =>
      onTrail(survey, { user, readOnly: true }, async (trail) => {
        const claim = survey.say(isLink ? 'leads' : 'opens', clip(on.name, 60));
        await trail.follow(path);
        if (!ARRIVED.every((expectation) => trail.attempt.check(expectation).holds)) return [];
        return trail.passed(claim, FOUND, [...trail.steps, ...ARRIVED]);
      }),
    ),
  );
}
