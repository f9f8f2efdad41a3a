import type { CheckResult } from '../../schema/check.ts';
import type { Golden } from '../../schema/golden.ts';
import type { StoredMatch } from '../../schema/lock.ts';
import type { Model } from '../../schema/model.ts';
import type { MatchOrigin, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { compareText, groupBy } from '../../utils/group.ts';
import { fold } from '../../utils/text.ts';
import { reviewed } from './items.ts';
import { pinnedItems } from './pins.ts';
import { matchBySimilarity } from './similarity.ts';
import { type Choice, matchStore } from './stored.ts';
import { vote } from './vote.ts';

/** How many specs to put to the vote at the same time. */
export const SPECS_AT_ONCE = 4;

export interface MatchOptions {
  /** Matches from locks and earlier reports. Of two for one check, the first is preferred. */
  stored?: readonly StoredMatch[];
  model?: Model | null;
  /** The same spec in the baseline. */
  baseline?: SpecReport;
}

export type Matching = Pick<SpecReport, 'checks' | 'matches' | 'baselineMatches' | 'matchOutage'>;

interface Found {
  golden: string | null;
  match: MatchOrigin;
  /** Set when the match is worth storing. */
  by?: Choice['by'];
}

/** Matches each check by the first of: a pin, a stored match, equal text, the model's votes, similarity. */
export async function matchChecks(
  checks: readonly CheckResult[],
  golden: Golden,
  { stored = [], model, baseline }: MatchOptions = {},
): Promise<Matching> {
  const items = reviewed(golden).sort((a, b) => compareText(a.id, b.id));
  const pinned = pinnedItems(checks, golden);
  const store = matchStore([...stored, ...(baseline?.matches ?? [])], items);
  const equals = groupBy(items, ({ text }) => comparable(text));
  const texts = new Set(checks.map(({ text }) => text));

  // What only the baseline has goes to the same vote, or a better matcher would look like a different tester.
  const former = model && baseline ? matchedBy('similarity', baseline).filter(({ text }) => !texts.has(text)) : [];
  const unpinned = checks.filter(({ id }) => !pinned.has(id));
  const found = new Map<string, Found>();
  const open: CheckResult[] = [];
  for (const [text, alike] of groupBy([...unpinned, ...former], (check) => check.text)) {
    const recalled = store.recall(text);
    const equal = equals.get(comparable(text))?.[0];
    if (recalled && (recalled.by === 'model' || !model)) {
      found.set(text, { golden: recalled.golden, match: 'stored', by: recalled.by });
    } else if (equal) found.set(text, { golden: equal.id, match: 'equal' });
    else open.push({ id: '', text, verdict: null, ...alike.find(({ verdict }) => verdict === 'fail') });
  }

  const election = model && open.length > 0 ? await vote(model, open, items) : undefined;
  for (const [text, item] of election?.decided ?? []) found.set(text, { golden: item, match: 'model', by: 'model' });
  if (open.some(({ text }) => !found.has(text))) {
    for (const [text, item] of matchBySimilarity([...texts], items)) {
      if (!found.has(text)) found.set(text, { golden: item, match: 'similarity', by: 'similarity' });
    }
  }

  const records = (list: readonly CheckResult[]): StoredMatch[] =>
    list.flatMap((check) => {
      const { golden: item = null, by } = found.get(check.text) ?? {};
      return by ? [store.record(check, { golden: item, by })] : [];
    });
  return {
    checks: checks.map((check): ScoredCheck => {
      const pin = pinned.get(check.id);
      if (pin !== undefined) return { ...check, golden: pin, match: 'pin' };
      return { ...check, golden: found.get(check.text)?.golden ?? null, match: found.get(check.text)?.match };
    }),
    matches: records(unpinned),
    ...(former.length > 0 && { baselineMatches: records(former) }),
    ...(election?.outage !== undefined && { matchOutage: election.outage }),
  };
}

/** The checks whose match one matcher made, in this run or in the one that stored it. */
export function matchedBy(matcher: Choice['by'], spec: Pick<SpecReport, 'checks' | 'matches'>): ScoredCheck[] {
  const ids = new Set(spec.matches.filter(({ by }) => by === matcher).map(({ check }) => check));
  return spec.checks.filter(({ id }) => ids.has(id));
}

/** What is left of a text when only its wording counts. */
export function comparable(text: string): string {
  return fold(text).replace(/[.。]$/, '');
}
