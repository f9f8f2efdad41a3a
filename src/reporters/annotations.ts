import type { Report } from '../schema/report.ts';
import { clip } from '../utils/text.ts';
import { printableLine } from './printable.ts';
import { type Cause, causesOf, commandsOf, explanationOf, keyOf } from './review/causes.ts';
import { type Entry, entriesOf, nameOf, refOf } from './review/entries.ts';
import { type Fact, factsOf } from './review/failure.ts';
import { CHANGES, GATED_AS, MISSES, purposeOf } from './words.ts';

interface Place {
  /** Relative to the project. */
  file: string;
  line: number;
}

export interface Annotation extends Place {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
}

const LEVELS = ['error', 'warning', 'notice'] as const;
/** GitHub keeps 4,096 characters, and a message has up to seven lines. */
const MAX_LINE_LENGTH = 550;

/**
 * Notes for the lines of specs and goldens, most serious first, since GitHub shows only ten of each level. With a
 * baseline they mark what changed; without one, what the tester got wrong. `specFiles` holds the specs' files by path,
 * since the text in a report lacks the front matter that moves every line.
 */
export function annotations(report: Report, specFiles = new Map<string, string>()): Annotation[] {
  const entries = entriesOf(report);
  const reasons = report.status === 'failed' ? report.gate.reasons : [];
  const failing = new Set(reasons.flatMap(({ kind, refs = [] }) => refs.map((ref) => keyOf(kind, ref))));

  const causes = causesOf(report, entries).leading.filter(({ first }) => first.change);
  // One failure of each cause comes first, so that a renamed button does not use up the ten.
  const regressions: Cause[] = [
    ...causes,
    ...causes.flatMap((cause) =>
      cause.others.flatMap((first) => (first.change ? { ...cause, first, others: [] } : [])),
    ),
  ];
  const onSpecs = regressions.flatMap((cause) => {
    const { first, label, title } = cause;
    const level = first.change && failing.has(keyOf(GATED_AS[first.change.kind], first.change)) ? 'error' : 'warning';
    const facts = [...explanationOf(cause).filter(([name]) => name !== 'Requirement'), ...commandsOf(report, cause)];
    return annotate(citedPlace(first, specFiles), level, `${label}: ${nameOf(refOf(first))}`, [title, ...lines(facts)]);
  });
  const changed = entries.changes.flatMap(({ change, entry }) => {
    const kind = GATED_AS[change.kind];
    const isQuiet = !kind || kind === 'golden-edit';
    const level = failing.has(keyOf(kind, change)) ? 'error' : isQuiet ? 'notice' : 'warning';
    return annotate(goldenPlace(entry), level, `${CHANGES[change.kind]}: ${change.item}`, [
      change.message,
      ...(isQuiet ? [] : evidence(entry)),
      change.command && `${purposeOf(change)}: ${change.command}`,
    ]);
  });
  const wrong = (report.gate.baseline ? [] : entries.items).flatMap((entry) => {
    const { id, cell, miss } = entry.result ?? {};
    if (cell !== 'fp' && !miss) return [];
    const title = miss ? `Missed defect, ${MISSES[miss]}` : 'False alarm';
    return annotate(goldenPlace(entry), 'notice', `${title}: ${id}`, [entry.item?.text, ...evidence(entry)]);
  });
  return [...onSpecs, ...changed, ...wrong].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

function goldenPlace({ spec, item }: Partial<Entry> = {}): Place | undefined {
  return spec?.golden && item ? { file: spec.golden.path, line: item.line ?? 1 } : undefined;
}

/** The line that a check cites. A check that cites none, such as a probe, gets the first line of its spec. */
function citedPlace({ spec, check }: Entry, specFiles: Map<string, string>): Place | undefined {
  const { ref = '', quote = '' } = check?.source ?? {};
  const [, file, line] = /^(.+):(\d+)$/.exec(ref) ?? [];
  if (file) return { file, line: Number(line) };
  if (!spec.path || !check) return undefined;
  return { file: spec.path, line: lineOf(quote, specFiles.get(spec.path) ?? spec.text ?? '') };
}

/** A quote is plain text, so only letters and digits are compared: wrapping, emphasis and links do not hide it. */
function lineOf(quote: string, markdown: string): number {
  const letters = (text: string): string => text.replace(/\]\([^()]*\)|<\/?\w+>|&\w+;|[^\p{L}\p{N}]/gu, '');
  const rows = markdown.split(/\r\n?|\n/).map(letters);
  let offset = rows.join('').indexOf(letters(quote));
  if (offset < 0 || !quote) return 1;
  return (
    1 +
    rows.findIndex((row) => {
      offset -= row.length;
      return offset < 0;
    })
  );
}

function lines(facts: Fact[]): string[] {
  return facts.map(([name, value]) => `${name}: ${value}`);
}

function evidence(entry: Entry | undefined): string[] {
  return entry?.check ? lines(factsOf(entry.check)) : [];
}

function annotate(
  place: Place | undefined,
  level: Annotation['level'],
  title: string,
  parts: (string | undefined)[],
): Annotation[] {
  const message = parts.flatMap((part) => (part ? clip(printableLine(part), MAX_LINE_LENGTH) : [])).join('\n');
  return place ? [{ ...place, level, title: clip(printableLine(title), 200), message }] : [];
}
