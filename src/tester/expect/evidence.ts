import type { PageNode } from '../../schema/page.ts';
import { isRecord } from '../../schema/roles.ts';
import type { Answer, Expectation } from '../../schema/step.ts';
import type { Days } from '../../utils/matching/days.ts';
import { UNIQUE_WORD } from '../values.ts';
import { type History, lastOf } from './content.ts';
import { partsOf, runsOf } from './parts.ts';
import { agree, digestsOf, eventsOf, ownContent, type Reading, readingsOf } from './readings.ts';
import { scopesOf } from './scope.ts';

const MAY_ASK_FOR_TITLE = /\b(?:title|tab)\b|标题/i;

/** All that a judged answer could rest on, at the end of a history. */
export class Evidence {
  /** What the last action caused is the last of them. */
  readonly parts: PageNode[][];
  readonly #title: PageNode[];
  readonly #readings: Reading[];

  /** The expectation's dates are filled in. */
  constructor(expectation: Expectation, history: History, days: Days) {
    const moment = lastOf(history);
    const events = eventsOf(moment).map((name) => ({ role: 'text', name }));
    const caused = [{ role: 'text', name: `Just before:${events.length > 0 ? '' : ' nothing'}` }, ...events];
    // Many titles hold a count of unread things, so no other answer should depend on one.
    const hasTitle = expectation.in === undefined && MAY_ASK_FOR_TITLE.test(expectation.value ?? '');
    this.#title = [{ role: 'text', name: `The document's title: ${moment.state.title}` }];
    const page = scopesOf(expectation, history).map(ownContent).flatMap(partsOf);
    this.parts = [...page, ...(hasTitle ? [this.#title] : []), caused];
    // Dates are read as they are written, and counted from today, for data that moves with the calendar.
    this.#readings = readingsOf(history).flatMap((read) =>
      [false, true].map((all) => (fact: string) => read(days.steady(fact, all))),
    );
  }

  /** An answer that rests on the parts with these indexes or, with none, on everything. */
  answer(holds: boolean, indexes: number[] = [], ordered = true): Answer {
    const parts = this.parts.filter((_, index) => indexes.includes(index)).map((part) => this.#digests(part, ordered));
    const narrowed = parts.length > 0 && { parts, ...(!ordered && { anyOrder: true as const }) };
    return { holds, evidence: this.#digests(this.parts.flat(), true), ...narrowed };
  }

  /** Whether what the answer rests on is still here, unchanged. */
  supports({ evidence, parts, anyOrder }: Answer): boolean {
    // Version 0.1.0 left the title out of every answer.
    const wholes = [this.parts, this.parts.filter((part) => part !== this.#title)];
    if (wholes.some((whole) => agree(evidence, this.#digests(whole.flat(), true)))) return true;
    if (!parts?.length) return false;
    const present = this.parts.map((part) => this.#digests(part, !anyOrder));
    return parts.every((part) => {
      const index = present.findIndex((other) => agree(part, other));
      if (anyOrder) present.splice(index, 1);
      else present.splice(0, index + 1);
      return index >= 0;
    });
  }

  #digests(nodes: PageNode[], ordered: boolean): string {
    return digestsOf(this.#readings.map((read) => factsOf(nodes, read, ordered)));
  }
}

/** Out of order, only records and buttons change places: a cell or a line means what its place says. */
function factsOf(nodes: PageNode[], read: Reading, ordered: boolean): string[] {
  const kindOf = (node: PageNode): string => (isRecord(node) ? 'record' : node.role === 'button' ? 'button' : '');
  const own = (node: PageNode): string[] => [read(factOf(node)), ...factsOf(node.children ?? [], read, ordered)];
  return runsOf(nodes, kindOf)
    .flatMap((run) => (ordered ? run.map(own) : run.map(own).sort()))
    .flat()
    .filter((fact) => fact !== '');
}

/** All that the view says of one node. A cell is named after what it holds, which is read in its place. */
function factOf({ role, name, formerName = name, value, states, colour, href, field, children }: PageNode): string {
  const { options = [], ...limits } = field ?? {};
  const lasting = options.filter((option) => !UNIQUE_WORD.test(option));
  const said = role === 'cell' && children ? '' : formerName;
  return [said, value, states, colour, href, Object.entries(limits), lasting].flat(2).filter(Boolean).join(' ');
}
