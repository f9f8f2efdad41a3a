import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import type { Action, ExpectationOf } from '../../schema/step.ts';
import { clip } from '../../utils/text.ts';
import { lastOf } from '../expect/content.ts';
import type { Input } from './forms/fields.ts';
import { formsOn } from './forms/find.ts';
import {
  gather,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from './recorder.ts';
import { crashed, isBlank, NO_CRASH, NO_ERROR_STATUS, notFoundOn } from './response.ts';
import type { Topic } from './wording.ts';
import { does, holds } from './words.ts';

const MAX_OF_A_KIND = 2;

/** A flaw that the map shows. Media that the harness blocked are `not-loaded` there, and never `broken`. */
interface Flaw {
  rule: string;
  shows(state: PageState, path: Action[]): boolean;
  report(recorder: ProbeRecorder, context: ProbeContext): ProbeCheck[];
}

const FLAWS: Flaw[] = [
  {
    rule: 'no-dead-controls',
    shows: isBlank,
    report: (recorder, { claimOf }) =>
      crashed(recorder.attempt.history) ? recorder.failed(claimOf('survives', openerOf(recorder)), NO_CRASH) : [],
  },
  {
    rule: 'navigation',
    shows: (state) => isMissing(state) || notFoundOn(state) !== undefined,
    report(recorder, { claimOf }) {
      if (lastOf(recorder.attempt.history).events.some(({ kind }) => kind === 'blocked')) return [];
      const line = notFoundOn(recorder.state);
      const claim = claimOf('leads', openerOf(recorder), line ?? `status ${recorder.state.status}`);
      if (isMissing(recorder.state)) return recorder.failed(claim, NO_ERROR_STATUS);
      return line ? recorder.failed(claim, { expect: 'text', not: true, value: line }) : [];
    },
  },
  {
    rule: 'keeps-input',
    shows: (state, path) => emptyNameOn(state, path) !== undefined,
    report(recorder, { claimOf }) {
      const { title = '', name } = emptyNameOn(recorder.state, recorder.steps) ?? {};
      if (!name) return [];
      const { on } = recorder.attempt.record(name.node.ref ?? '');
      return recorder.failed(claimOf('editable', title, name.label), { expect: 'value', not: true, on, value: '' });
    },
  },
  marked('broken', 'loads', ({ name, role }) => name || role),
  marked('clipped', 'readable', ({ role, value }) => role === 'textbox' && value),
];

/** Goes again to the screens on which the map shows a flaw, in a session that blocks no request, and records it. */
export function probePages(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  const flaws = FLAWS.filter(({ rule }) => context.rules.has(rule));
  return gather(
    flaws.flatMap(({ shows, report }) =>
      visits
        .filter(({ screen }) => shows(screen.state, screen.path))
        .slice(0, MAX_OF_A_KIND)
        .map((visit) => recordProbe(context, visit, async (recorder) => report(recorder, context))),
    ),
  );
}

/** The field for a record's name, in a form that was opened to edit that record and has all of its text fields empty. */
function emptyNameOn(state: PageState, path: Action[]): { title: string; name: Input } | undefined {
  if (!/^(?:edit|(?:square )?pen(?:cil)?\b|编辑)/i.test(path.at(-1)?.on?.name ?? '')) return undefined;
  const form = formsOn(state).find(({ title, button }) => does.edit(title) && does.save(button.name));
  const texts = form?.inputs.filter(({ kind }) => kind === 'text') ?? [];
  const name = texts.find(({ label }) => holds.title(label));
  return form && name && texts.every(({ node }) => !node.value) ? { title: form.title, name } : undefined;
}

function openerOf({ steps, state }: ProbeRecorder): string {
  return clip(steps.at(-1)?.on?.name || state.url, 60);
}

/** A page that refuses this user does exist. */
function isMissing({ status = 200 }: PageState): boolean {
  return status === 404 || status === 410 || status >= 500;
}

/**
 * A flaw that the page view marks on a node. A clipped field is named, since other text may be cut off on purpose. A
 * record that a probe made is left out: its picture's address was made up.
 */
function marked(
  flaw: ExpectationOf<'flaw'>['value'],
  topic: Topic,
  nameOf: (node: PageNode) => string | false | undefined,
): Flaw {
  const find = ({ root }: PageState): PageNode | undefined =>
    [...walk(root)].find((node) => node.states?.includes(flaw) && nameOf(node) && !node.name.includes('{{unique'));
  return {
    rule: 'legible',
    shows: (state) => find(state) !== undefined,
    report(recorder, { claimOf }) {
      const node = find(recorder.state);
      if (!node) return [];
      const place = flaw === 'clipped' && node.ref && recorder.attempt.record(node.ref);
      const claim = claimOf(topic, pageName(recorder.state), clip(nameOf(node) || '', 60));
      return recorder.failed(claim, { expect: 'flaw', not: true, ...place, value: flaw });
    },
  };
}
