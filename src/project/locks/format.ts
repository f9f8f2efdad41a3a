// Writes format 2. All that belongs to one paragraph of the spec stands together, in the spec's order, and all that
// belongs to one check likewise. Git can then merge two branches that change different ones.

import type { Check } from '../../schema/check.ts';
import { type Lock, NO_PARAGRAPH } from '../../schema/lock.ts';
import { inline } from '../checks/steps.ts';
import { writeMatch } from './matches.ts';
import { type Controls, controlsOf, writeStep } from './steps.ts';

const HEADER = '# Written by "specgate run --update". To edit a check, use "specgate copy ID".';
/** Git needs an unchanged line between two changes, and could count a blank one as part of either. */
const SEPARATOR = '# ---';

/** `earlier` holds the tables of controls of the file that this one replaces, by paragraph. */
export function formatLock(lock: Lock, earlier = new Map<string, Controls>()): string {
  const { spec, tester, matches, checks } = lock;
  const { model, prompts, knowledge, settings } = tester;
  const head = [
    HEADER,
    ...fieldLines({ format: 2, spec, tester: { model: model ?? undefined, prompts, knowledge, settings } }),
  ];
  const others = matches.filter(({ check }) => !checks.some(({ id }) => id === check));
  const written = others.map((match) => `  ${line({ [match.check]: writeMatch(match) })}`).sort();
  const sections = paragraphsInOrder(lock).map((paragraph) => sectionOf(paragraph, lock, earlier.get(paragraph)));
  return `${[[...head, ...(written.length > 0 ? ['matches:', ...written] : []), 'checks:'].join('\n'), ...sections].join('\n\n')}\n`;
}

const line = (value: unknown): string => inline(value, { padded: false });
const paragraphOf = ({ source }: Check): string => source.paragraph ?? NO_PARAGRAPH;

function fieldLines(fields: Record<string, unknown>): string[] {
  return Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : line({ [key]: value })));
}

function entry(lines: string[]): string {
  return `- ${lines.join('\n  ')}`;
}

/** A paragraph that the lock does not list, as when no model has seen its new wording, stays where its checks were. */
function paragraphsInOrder({ paragraphs, checks }: Lock): string[] {
  const order = [...new Set(paragraphs)];
  const cited = checks.map(paragraphOf).filter((paragraph) => paragraph !== NO_PARAGRAPH);
  for (const [index, paragraph] of cited.entries()) {
    if (!order.includes(paragraph)) order.splice(order.indexOf(cited[index - 1] ?? '') + 1, 0, paragraph);
  }
  return cited.length < checks.length ? [...order, NO_PARAGRAPH] : order;
}

function sectionOf(paragraph: string, lock: Lock, earlier: Controls | undefined): string {
  const checks = lock.checks.filter((check) => paragraphOf(check) === paragraph);
  const steps = checks.flatMap(({ recording }) => [...(recording?.steps ?? []), ...(recording?.control ?? [])]);
  const controls = controlsOf(steps, earlier);
  const pending = (paragraph !== NO_PARAGRAPH && !lock.paragraphs.includes(paragraph)) || undefined;
  const table = [...controls].map(([name, control]) => `  ${line({ [name]: control })}`);
  const entries = [
    entry([...fieldLines({ paragraph, pending }), ...(table.length > 0 ? ['controls:', ...table] : [])]),
  ];
  // A quote holds for the checks after it, so those with none come first.
  for (const quote of new Set([undefined, ...checks.map(({ source }) => source.quote)])) {
    if (quote !== undefined) entries.push(entry(fieldLines({ quote })));
    const citing = checks.filter(({ source }) => source.quote === quote);
    entries.push(...citing.map((check) => entry(checkLines(check, lock, controls))));
  }
  return `${SEPARATOR}\n${entries.join('\n\n')}`;
}

function checkLines(check: Check, { matches }: Lock, controls: Controls): string[] {
  const { id, text, expected, source, user, alone, needs, blocked, recording } = check;
  const match = matches.find((each) => each.check === id);
  const origin = [source.kind, source.ref ?? []].flat().join(' ');
  const lists = Object.entries({ steps: recording?.steps, control: recording?.control });
  return [
    ...fieldLines({
      ...{ id, text, expected: expected === text ? undefined : expected },
      class: check.class === 'functionality' ? undefined : check.class,
      ...{ source: origin === 'spec' ? undefined : origin, user, alone, needs },
      ...{ match: match && writeMatch(match, text), blocked },
      ...{
        verdict: recording?.verdict === 'fail' ? 'fail' : undefined,
        observed: recording?.observed,
        page: recording?.page,
        finding: recording?.finding,
      },
    }),
    ...lists.flatMap(([key, steps]) => {
      if (!steps) return [];
      return steps.length === 0
        ? `${key}: []`
        : [`${key}:`, ...steps.map((step) => `- ${line(writeStep(step, controls))}`)];
    }),
  ];
}
