// Draws faults from pages, and samples them.

import { OPERATORS, type Operator as OperatorName } from '../../schema/mutation.ts';
import type { PageState } from '../../schema/page.ts';
import { digest } from '../../utils/digest.ts';
import type { Screen } from '../explore/map.ts';
import { deadControl, droppedField, lostWrite } from './operators/actions.ts';
import { missingRow, staleRow, wrongNumber, wrongOrder, wrongValue } from './operators/content.ts';
import { missingMessage, missingRefusal } from './operators/messages.ts';
import { missingValidation } from './operators/validation.ts';
import { pageOf } from './tree.ts';
import type { Fault, Operator } from './types.ts';

export const OPERATOR_TABLE: Record<OperatorName, Operator> = {
  'lost-write': lostWrite,
  'dropped-field': droppedField,
  'missing-validation': missingValidation,
  'wrong-number': wrongNumber,
  'missing-row': missingRow,
  'stale-row': staleRow,
  'wrong-value': wrongValue,
  'wrong-order': wrongOrder,
  'missing-refusal': missingRefusal,
  'missing-message': missingMessage,
  'dead-control': deadControl,
};

/** One fault in this many is held out. It follows from the id, so no later run shows that fault to a model either. */
const HELD_OUT_EVERY = 4;

/** The faults on a page. `covers` leaves out the controls that are no part of the spec. */
export function faultsOn(state: PageState, covers: Screen['covers'] = () => true): Fault[] {
  return OPERATORS.flatMap((operator) =>
    OPERATOR_TABLE[operator]
      .sitesOn(state)
      .filter(({ controls }) => !controls || covers(controls))
      .map(({ controls: _controls, ...site }): Fault => {
        const hash = digest([operator, site.key]).slice(0, 8);
        const heldOut = Number.parseInt(hash, 16) % HELD_OUT_EVERY === 0;
        return { ...site, id: `f-${hash}`, operator, page: pageOf(state), ...(heldOut && { heldOut }) };
      }),
  );
}

/**
 * Each fault once, in the order in which they are tried: the operators take turns, each with its faults by id. So any
 * number from the start is a sample of all operators, and the same one in every run.
 */
export function inOrder(faults: readonly Fault[]): Fault[] {
  const unique = [...new Map(faults.toReversed().map((fault) => [fault.id, fault])).values()];
  const byId = unique.sort((a, b) => (a.id < b.id ? -1 : 1));
  const queues = OPERATORS.map((operator) => byId.filter((fault) => fault.operator === operator));
  return byId.flatMap((_fault, turn) => queues.flatMap((queue) => queue[turn] ?? []));
}
