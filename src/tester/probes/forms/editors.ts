import type { PageState } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import type { Expectation } from '../../../schema/step.ts';
import { firstTried, gather, type ProbeCheck, type ProbeContext, recordProbe, type Visit } from '../recorder.ts';
import { newLines, objected } from '../response.ts';
import { holds } from '../words.ts';
import { type Input, inputOf } from './fields.ts';
import { formsOn, makesNew, titleAbove } from './find.ts';

const MAX_PERIODS = 2;
const COMPLAINT: Expectation = {
  expect: 'text',
  values: ['invalid', 'must be', 'cannot be', 'earlier than', 'later than', '不能', '必须'],
};

/** An editor that takes values as they are typed has no button to refuse them, so it must complain of a reversed period. */
export async function probeEditors(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  if (!context.rules.has('start-before-end')) return [];
  const editors = visits.filter(({ screen }) => periodOn(screen.state));
  const keyOf = ({ screen }: Visit): string => periodOn(screen.state)?.title ?? '';
  return gather(
    firstTried(context, ['period', MAX_PERIODS], editors, keyOf).map((visit) =>
      recordProbe(context, { ...visit, readOnly: true }, (recorder) =>
        recorder.unlessItWrites(async () => {
          const period = periodOn(recorder.state);
          if (!period) return [];
          const { start, end, title } = period;
          const day = start.node.field?.type === 'month' ? '' : '-15';
          await recorder.take(recorder.stepFor('fill', start.node, `2009-06${day}`));
          await recorder.take(recorder.stepFor('fill', end.node, `2007-03${day}`));
          const { history } = recorder.attempt;
          const isTaken = !objected(history) && newLines(history).some((line) => line.includes('2007'));
          return isTaken ? recorder.failed(context.claimOf('reversed', title, start.label, end.label), COMPLAINT) : [];
        }),
      ),
    ),
  );
}

/** An empty start and end date that no form sends. */
function periodOn(state: PageState): { start: Input; end: Input; title: string } | undefined {
  const sent = formsOn(state).flatMap((form) =>
    makesNew(form) && form.button.states?.includes('submit') ? form.inputs.map(({ node }) => node) : [],
  );
  const days = [...walk(state.root)]
    .filter((node) => !node.value && /^(?:date|month)$/.test(node.field?.type ?? '') && !sent.includes(node))
    .flatMap((node) => inputOf(node) ?? []);
  const [start, end] = days.slice(days.findIndex(({ label }) => holds.start(label)));
  if (state.behind || !start || !end || !holds.end(end.label)) return undefined;
  return { start, end, title: titleAbove(state.root, start.node) ?? start.label };
}
