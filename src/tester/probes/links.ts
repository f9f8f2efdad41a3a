// Passes that give an app with no form something to regress from. Beside a model's checklist a Pass is not kept.

import { linesOf, walk } from '../../schema/page-tree.ts';
import type { Expectation, Target } from '../../schema/step.ts';
import { clip } from '../../utils/text.ts';
import { phrasesOf } from '../page/phrases.ts';
import { gather, type ProbeCheck, type ProbeContext, recordProbe, type Visit } from './recorder.ts';
import { isBlank, NO_CRASH, NO_ERROR_STATUS, notFoundOn } from './response.ts';

const MAX_LINKS = 3;

/** No heading is expected, since many hold a greeting or a date. */
const ARRIVED: Expectation[] = [{ expect: 'changed' }, NO_CRASH, NO_ERROR_STATUS];
const FOUND: Expectation = { expect: 'text', not: true, values: ['page not found', 'cannot get', '页面不存在'] };

const works = ({ screen: { state } }: Visit): boolean =>
  (state.status ?? 200) < 400 && !isBlank(state) && notFoundOn(state) === undefined;

/** Records that the links and tabs of the start page work. */
export async function probeLinks(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  if (context.pool.setup.model) return [];
  const linkOf = ({ screen: { path } }: Visit): Target | undefined => (path.length === 1 ? path[0]?.on : undefined);
  const links = visits.filter(
    (visit) => works(visit) && linkOf(visit)?.name && /^(?:link|tab)$/.test(linkOf(visit)?.role ?? ''),
  );
  // What stands in the navigation outlasts what a record links to.
  const lasting = links.filter((visit) => linkOf(visit)?.within === 'navigation');
  return gather(
    (lasting.length > 0 ? lasting : links).slice(0, MAX_LINKS).map((visit) =>
      recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
        if (!ARRIVED.every((expectation) => recorder.attempt.check(expectation).holds)) return [];
        const claim = context.claimOf('leads', clip(linkOf(visit)?.name ?? '', 60));
        return recorder.passed(claim, FOUND, [...recorder.steps, ...ARRIVED]);
      }),
    ),
  );
}

/** For an app on which nothing else could be probed. */
export async function probeStart(context: ProbeContext, [start]: Visit[]): Promise<ProbeCheck[]> {
  if (context.pool.setup.model || !start || !works(start)) return [];
  return recordProbe(context, { user: start.user, readOnly: true }, async (recorder) => {
    const { root } = recorder.state;
    const headings = [...walk(root)].flatMap(({ role, name }) => (role === 'heading' ? [name] : []));
    const [name] = [...headings, ...linesOf(root)].flatMap(phrasesOf);
    if (!name || !recorder.attempt.check(NO_CRASH).holds) return [];
    return recorder.passed(context.claimOf('starts', name), { expect: 'text', value: name }, [NO_CRASH]);
  });
}
