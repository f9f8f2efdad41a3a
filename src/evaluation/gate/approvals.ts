import type { Approval, Gate, ItemRef, Reason, Report } from '../../schema/report.ts';
import { REASON_KINDS } from '../../schema/settings/gate.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy } from '../../utils/group.ts';
import { type FoundReason, listOf, nameOf } from './result.ts';

/** Reads `KIND` or `KIND:SUBJECT`. */
export function parseApproval(text: string, by: string): Approval {
  const [, name, subject] = /^([^:]*)(?::(.+))?$/s.exec(text.trim()) ?? [];
  const kind = REASON_KINDS.find((known) => known === name);
  if (kind) return { kind, subject: subject?.trim(), by };
  throw new InputError(
    `Use one of ${REASON_KINDS.join(', ')}. Add :SPEC, :SPEC/CHECK or :SPEC/ITEM to waive it for that alone.`,
  );
}

/** What the reader of a report saw: the value for `Approval.reasons`. */
export function reasonIds({ gate }: Pick<Report, 'gate'>): string[] {
  return [...gate.reasons, ...gate.waived].flatMap(idsOf);
}

/** One for each check, item or spec that the reason is about. */
function idsOf({ id, kind, refs }: Omit<Reason, 'message'>): string[] {
  return refs?.map(({ spec, item, check }) => `${kind}:${nameOf({ spec, check: check ?? item })}`) ?? [id ?? kind];
}

/** Splits each reason into the part that stands and the parts that are waived. */
export function applyApprovals(found: FoundReason[], approvals: Approval[]): Pick<Gate, 'reasons' | 'waived'> {
  const gate: Pick<Gate, 'reasons' | 'waived'> = { reasons: [], waived: [] };
  for (const reason of found) {
    const waiverOf = (ref?: ItemRef): string =>
      reason.by ?? approvals.find((approval) => covers(approval, reason, ref))?.by ?? '';
    const parts = reason.refs ? groupBy(reason.refs, waiverOf) : new Map([[waiverOf(), undefined]]);
    for (const [by, refs] of parts) {
      const { kind, message } = reason;
      const part: Reason = {
        id: idsOf({ ...reason, refs }).join(' '),
        kind,
        message: typeof message === 'string' ? message : message(listOf(refs?.map(nameOf) ?? [])),
        ...(refs && { refs }),
      };
      if (by) gate.waived.push({ ...part, by });
      else gate.reasons.push(part);
    }
  }
  return gate;
}

function covers({ kind, subject, reasons }: Approval, reason: FoundReason, ref: ItemRef | undefined): boolean {
  const isNamed = subject === undefined || (ref !== undefined && namesOf(ref).includes(subject));
  const wasSeen = idsOf({ ...reason, refs: ref && [ref] }).every((id) => reasons?.includes(id) ?? true);
  return kind === reason.kind && isNamed && wasSeen;
}

function namesOf({ spec, item, check }: ItemRef): string[] {
  return [spec, ...[item, check].flatMap((id) => (id === undefined ? [] : [id, `${spec}/${id}`]))];
}
