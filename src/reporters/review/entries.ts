import type { CheckResult } from '../../schema/check.ts';
import type { GoldenItem } from '../../schema/golden.ts';
import type { Change, ItemRef, ItemResult, Report, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { byId } from '../../utils/group.ts';
import { printable } from '../printable.ts';
import { CHANGES } from '../words.ts';

/** A golden item, a check or both, joined from the ids by which a report refers to them. */
export interface Entry {
  spec: SpecReport;
  item?: GoldenItem;
  result?: ItemResult;
  /** For an item, the check that decided it. */
  check?: CheckResult;
  /** The check is a replay of a recording of the baseline that this change edits or drops. */
  isBaselineReplay?: boolean;
}

export interface Entries {
  /** The report's specs, then those that this change removes. */
  specs: SpecReport[];
  /** One for each golden item that has a result. */
  items: Entry[];
  checks: (Entry & { check: ScoredCheck })[];
  /** Most serious first. A change whose spec the report lacks has no entry. */
  changes: { change: Change; entry?: Entry }[];
  find(ref: ItemRef): Entry | undefined;
  /** The id of an item's or a check's element in `index.html`. */
  addressOf(entry: Entry): string;
}

export function entriesOf(report: Report): Entries {
  // A removed spec has no results but its baseline replays, which are the evidence of its changes.
  const removed = (report.removedSpecs ?? []).map((spec): SpecReport => {
    const { metrics, benchmark } = report;
    return { ...spec, golden: null, checks: [], items: [], matches: [], metrics, benchmark };
  });
  const specs = [...report.specs, ...removed];
  const indexes = new Map(specs.map((spec) => [spec.name, indexSpec(spec)]));
  const all = [...indexes.values()];
  const order = Object.keys(CHANGES);
  return {
    specs,
    items: all.flatMap(({ spec, find }) => spec.items.map(({ id }) => find({ item: id }))),
    checks: all.flatMap(({ spec, find }) =>
      spec.checks.map((check) => ({ ...find({ item: check.golden ?? undefined }), check })),
    ),
    changes: report.gate.changes
      .toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
      .map((change) => ({ change, entry: indexes.get(change.spec)?.find(change, SHOWN_VERDICTS[change.kind]) })),
    find: (ref) => indexes.get(ref.spec)?.find(ref),
    addressOf({ spec, item, check, isBaselineReplay }) {
      if (!check) return address(spec.name, item?.id);
      // Imported results often number their checks as the golden numbers its items.
      const isAmbiguous = indexes.get(spec.name)?.items.has(check.id);
      return address(spec.name, isBaselineReplay ? 'baseline' : isAmbiguous ? 'check' : undefined, check.id);
    },
  };
}

export function address(...parts: (string | undefined)[]): string {
  return parts.flatMap((part) => (part === undefined ? [] : encodeURIComponent(printable(part)))).join('/');
}

/** A weakened check keeps its id and passes. The evidence is then in the baseline replay that has this verdict. */
const SHOWN_VERDICTS: Partial<Record<Change['kind'], string>> = { 'app-broke': 'fail', 'newly-blocked': 'blocked' };

/** Values by id, which can be asked for an id that is absent. */
type Lookup<T> = ReadonlyMap<string | undefined, T>;

interface SpecIndex {
  spec: SpecReport;
  items: Lookup<GoldenItem>;
  find(ref: Omit<ItemRef, 'spec'>, verdict?: string): Entry;
}

function indexSpec(spec: SpecReport): SpecIndex {
  const items: Lookup<GoldenItem> = byId(spec.golden?.items);
  const results: Lookup<ItemResult> = byId(spec.items);
  const checks: Lookup<CheckResult> = byId(spec.checks);
  const replays: Lookup<CheckResult> = byId(spec.witnesses);

  function decidingCheck(result: ItemResult | undefined): CheckResult | undefined {
    const matched = result?.checks.map((id) => checks.get(id)) ?? [];
    const predicted = result?.predicted ?? null;
    const inSomeRepeat = matched.find((one) => one?.verdicts?.includes(predicted));
    return matched.find((one) => one?.verdict === predicted) ?? inSomeRepeat ?? matched[0];
  }

  return {
    spec,
    items,
    find({ item, check: id }, verdict) {
      const result = results.get(item);
      const [own, replay] = [checks.get(id), replays.get(id)];
      const isBaselineReplay = replay !== undefined && (!own || replay.verdict === verdict);
      const check = id === undefined ? decidingCheck(result) : isBaselineReplay ? replay : own;
      return { spec, item: items.get(item), result, check, isBaselineReplay };
    },
  };
}

/** A Fail that no golden item accounts for. */
export function isPossibleDefect({ item, check, isBaselineReplay }: Entry): boolean {
  return check?.verdict === 'fail' && !isBaselineReplay && (!item || item.draft === true);
}

export function isUncovered({ result }: Pick<Entry, 'result'>): boolean {
  return result !== undefined && !result.covered && !result.notRun;
}

/** For the other kinds of change, the message already says what was before and what is now. */
export function isEdit({ kind }: Change): boolean {
  return kind === 'golden-edit' || kind === 'lock-edit';
}

export function refOf({ spec, item, check }: Entry): ItemRef {
  return { spec: spec.name, item: item?.id, check: check?.id };
}

/** `booking/G3`; a check's id stands in where there is no item. */
export function nameOf({ spec, item, check }: ItemRef): string {
  return [spec, item ?? check].filter((part) => part !== undefined).join('/');
}

export function titleOf({ item, check }: Entry): string {
  return item?.text ?? check?.text ?? '';
}
