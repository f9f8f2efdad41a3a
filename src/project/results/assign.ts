import { basename } from 'node:path';
import type { Golden } from '../../schema/golden.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy } from '../../utils/group.ts';
import { anyOf, show, suggest } from '../files/parsed.ts';
import { nameKey } from '../files/vocabulary.ts';
import type { Batch, ImportedCheck } from './imported.ts';

const BENCHMARK_APP = /^WebTestBench_\d+$/;

/**
 * Decides which spec a check belongs to. The first that applies: the spec that it names; the golden that its test
 * file, suite, results file or folder is named after; the only golden that has its pin; the only golden.
 */
export function specFinder(batches: Batch[], goldens: Golden[]): (entry: ImportedCheck, path: string) => string {
  const exact = new Set(goldens.map(({ spec }) => spec));
  const loose = new Map(goldens.map(({ spec }) => [nameKey(spec), spec]));
  const known = (name: string): string | undefined => (exact.has(name) ? name : loose.get(nameKey(name)));
  const named = new Map<string, string | undefined>();
  const specNamedBy = (place: string): string | undefined => {
    if (!named.has(place)) {
      const names = namesIn(place);
      named.set(place, names.map(known).find(Boolean) ?? names.find((name) => BENCHMARK_APP.test(name)));
    }
    return named.get(place);
  };
  const ownersOf = groupBy(
    goldens.flatMap(({ spec, items }) => items.map(({ id }) => ({ id, spec }))),
    ({ id }) => id,
  );
  // Beside `booking.csv`, a `login.csv` is another spec's, and not a repeat.
  const filesAreNamed = batches.some(({ path }) => specNamedBy(path));

  return ({ spec, containers, check: { pin } }, path) => {
    if (spec !== undefined) return known(spec) ?? spec;
    const byName = [...(containers ?? []), path].map(specNamedBy).find(Boolean);
    if (byName) return byName;
    const [only, another] = (typeof pin === 'string' && ownersOf.get(pin)) || goldens;
    if (only && !another && (containers || !filesAreNamed)) return only.spec;
    return ownName(containers?.[0] ?? path);
  };
}

/** The names that a path, class or title may stand for: `e2e/booking.spec.ts`, `app.BookingTest`, `test_booking`. */
function namesIn(place: string): string[] {
  const [file = '', ...folders] = place
    .replace(/@\S+/g, '')
    .split(/[/\\]| › /)
    .reverse();
  const parts = file.split('.');
  const stems = parts.map((_part, count) => parts.slice(0, parts.length - count).join('.'));
  const plain = parts.map((part) => part.replace(/^tests?[-_]?|[-_ ]?(tests?|spec|e2e|results?)$/gi, ''));
  return [...stems, ...parts, ...plain, ...folders].filter(Boolean);
}

function ownName(place: string): string {
  const path = place.replaceAll('\\', '/');
  const folder = /([^/]+)\/(?:result|result_extracted|checklist)\.md$/.exec(path)?.[1];
  return (
    folder ??
    (basename(path).replace(/(\.(spec|test|cy))?\.([cm]?[jt]sx?|py|jsonl?|xml|[ct]sv|md|txt)$/, '') || 'results')
  );
}

export function checkPins(entries: ImportedCheck[], golden: Golden | undefined): void {
  const ids = golden?.items.map(({ id }) => id) ?? [];
  const known = new Set(ids);
  const { check, place } = entries.find(({ check }) => typeof check.pin === 'string' && !known.has(check.pin)) ?? {};
  if (!golden || !place || typeof check?.pin !== 'string') return;
  const advice = ids.length > 30 ? suggest(check.pin, ids) : `Its ids are ${ids.join(', ')}.`;
  throw new InputError(
    `${place()}: the check ${show(check.id)} is pinned to ${show(check.pin)}, which is not in ${golden.path}. ${advice}`,
  );
}

/** A guessed name that fits no golden would leave the check unscored, which must not happen to a pin, or to all. */
export function unplaced({ check, place }: ImportedCheck, goldens: Golden[]): InputError {
  return new InputError(
    `${place()}: cannot tell which spec ${show(check.text)} belongs to: ${anyOf(goldens.map(({ spec }) => spec))}. Give it a "spec" or a @spec:NAME tag, or name its file after the spec.`,
  );
}
