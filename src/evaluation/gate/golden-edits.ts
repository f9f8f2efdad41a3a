import type { GoldenItem } from '../../schema/golden.ts';
import type { Change, ItemResult, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { byId, groupBy } from '../../utils/group.ts';
import { plural } from '../../utils/text.ts';
import { isRight, isWrong, reviewed } from '../scoring/items.ts';
import { pinsIn } from '../scoring/pins.ts';
import { type Comparison, explained, scoreAsBefore } from './align.ts';
import { addedItems, type Pair, sameWording } from './pair.ts';
import { type GateResult, listOf, nameOf, quote } from './result.ts';
import { gotWorse } from './tester.ts';

/** Lists every edit of items, pins and matches, and fails those that hide something that this run gets wrong. */
export function judgeGoldenEdits(pair: Pair, moved: Set<string>, compared: Comparison[], result: GateResult): void {
  const { before, now } = pair;
  const spec = now.name;
  if (before.golden && !now.golden) {
    const message = `The golden was removed, with its ${plural(reviewed(before.golden).length, 'item')}.`;
    result.changes.push({ kind: 'golden-edit', spec, message });
    result.reasons.push({ kind: 'golden-edit', message: `${spec}: ${message}`, refs: [{ spec }] });
    return;
  }
  const rematched = rematchedChecks(pair);
  for (const change of [...itemEdits(pair), ...pinEdits(pair), ...rematched.map((check) => matchEdit(pair, check))]) {
    result.changes.push(change);
  }

  const asBefore = scoreAsBefore(pair);
  const checksOf = groupBy(before.checks, ({ golden }) => golden);
  const comparisons = new Map(compared.map((comparison) => [comparison.item, comparison]));
  const rematchedIds = new Set(rematched.map(({ id }) => id));
  for (const was of before.items) {
    const would = asBefore.get(was.id);
    if (!would || was.stale || would.notRun || explained(checksOf.get(was.id) ?? [], moved)) continue;
    const item = pair.successors.get(was.id);
    const ref = { spec, item: item?.id ?? was.id };
    const fail = (message: string): void =>
      void result.reasons.push({ kind: 'golden-edit', message: `${nameOf(ref)} ${message}`, refs: [ref] });

    if (!item || !pair.unchanged.has(was.id)) {
      if (isRight(was) && isWrong(would)) {
        fail(
          `was ${item ? 'edited' : 'removed'}. The baseline got it right, and this run would get it wrong as it was.`,
        );
      }
      continue;
    }
    const comparison = comparisons.get(item);
    if (!comparison || !gotWorse(was, would) || shows(comparison, was, would)) continue;
    const involved = [...would.checks, ...comparison.now.checks].filter((id) => rematchedIds.has(id));
    if (involved.length > 0) fail(`got worse, and the edited match of ${listOf(involved)} hides it.`);
    else result.warnings.push(`${nameOf(ref)} got worse by the baseline's matches, though not by this run's.`);
  }
}

/** Whether the comparison already holds against the tester what was lost. */
function shows({ before, now }: Comparison, was: ItemResult, would: ItemResult): boolean {
  return isRight(was) && isWrong(would) ? isRight(before) && isWrong(now) : gotWorse(before, now);
}

function itemEdits(pair: Pair): Change[] {
  const base = { kind: 'golden-edit', spec: pair.now.name } as const;
  const show = ({ text, verdict }: GoldenItem): string => `${text} (${verdict})`;
  const drafts = byId(pair.now.golden?.items.filter(({ draft }) => draft));
  const edited = reviewed(pair.before.golden).flatMap((old): Change[] => {
    const item = pair.successors.get(old.id);
    if (!item) {
      return [{ ...base, item: old.id, message: drafts.has(old.id) ? 'Made a draft.' : 'Removed.', before: show(old) }];
    }
    const edits = [
      old.verdict !== item.verdict && `Flipped to ${item.verdict}.`,
      !sameWording(old, item) && 'Reworded.',
      old.id !== item.id && `Renumbered from ${old.id}.`,
      old.class !== item.class && 'Class changed.',
      old.note !== item.note && 'Note changed.',
    ].filter(Boolean);
    if (edits.length === 0) return [];
    const texts = show(old) === show(item) ? {} : { before: show(old), after: show(item) };
    return [{ ...base, item: item.id, message: edits.join(' '), ...texts }];
  });
  return [
    ...edited,
    ...addedItems(pair).map((item) => ({ ...base, item: item.id, message: 'Added.', after: show(item) })),
  ];
}

function pinEdits({ before, now }: Pair): Change[] {
  function only(side: SpecReport, other: SpecReport, verb: string): Change[] {
    const shared = new Set((other.golden ? pinsIn(other.golden) : []).map((pin) => JSON.stringify(pin)));
    return (side.golden ? pinsIn(side.golden) : [])
      .filter((pin) => !shared.has(JSON.stringify(pin)))
      .map(({ check, item }) => ({
        kind: 'golden-edit',
        spec: now.name,
        item: item ?? undefined,
        message: `Pin ${verb}: ${quote(check)} to ${item ?? 'nothing'}.`,
      }));
  }
  return [...only(now, before, 'added'), ...only(before, now, 'removed')];
}

/** The baseline's checks that a person, rather than the matcher, has since given another item. */
function rematchedChecks({ before, now, earlier, successors }: Pair): ScoredCheck[] {
  if (!before.golden) return [];
  return now.checks.filter((check) => {
    const old = earlier.get(check.id);
    if (!old || (successors.get(old.golden ?? '')?.id ?? null) === check.golden) return false;
    return old.match === 'pin' || check.match === 'pin' || check.match === 'stored' || old.text !== check.text;
  });
}

function matchEdit({ now, earlier }: Pair, check: ScoredCheck): Change {
  const old = earlier.get(check.id);
  return {
    kind: check.match === 'pin' || old?.match === 'pin' ? 'golden-edit' : 'lock-edit',
    spec: now.name,
    item: check.golden ?? undefined,
    check: check.id,
    message: `The match of ${quote(check.text)} changed.`,
    before: old?.golden ?? 'nothing',
    after: check.golden ?? 'nothing',
  };
}
