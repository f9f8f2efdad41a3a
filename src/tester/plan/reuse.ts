import type { Check, Checklist, TesterId } from '../../schema/check.ts';
import { digest } from '../../utils/digest.ts';
import { fold, plural } from '../../utils/text.ts';
import type { Assignment } from '../types.ts';
import { bareOf, type Successor, successorOf } from './rewording.ts';
import { paragraphsOf, type Sentence } from './sentences.ts';

/** What of the stored work still stands. */
export interface Reuse {
  /** The tester that wrote it; `undefined` when there is nothing to start from. */
  tester?: TesterId;
  checks: Check[];
  /** Checks whose sentence was rewritten past recognition. They stay until a model has written new ones. */
  orphans: Check[];
  /** The paragraphs that have their checks, and those that do not. */
  written: string[];
  unwritten: string[];
  /** Why there is anything new. */
  why: string;
  notes: string[];
}

type Citation = Successor & { quote: string };

export function reuse(assignment: Assignment, sentences: Sentence[], id: TesterId): Reuse {
  const paragraphs = paragraphsOf(sentences);
  const base = assignment.fresh ? undefined : choose(assignment, id, paragraphs);
  if (!base) {
    const [why, notes] = [whyAfresh(assignment, id), notesOnDropping(assignment.stored[0])];
    return { checks: [], orphans: [], written: [], unwritten: paragraphs, why, notes };
  }
  const edited = sentences.filter(({ paragraph, heading }) => !heading && !base.paragraphs.includes(paragraph));
  const citations = new Map<string, Citation>();
  const orphans: Check[] = [];
  const checks = base.checks.flatMap((check) => {
    const { kind, quote } = check.source;
    if (kind === 'knowledge' || quote === undefined) return [check];
    const successor = citations.get(quote) ?? successorOf(quote, sentences, edited);
    if (!successor && edited.length > 0) orphans.push(check);
    if (!successor || successor.change === 'contradicted') return [];
    citations.set(quote, { ...successor, quote });
    const { text, paragraph } = successor.sentence;
    return [
      { ...check, source: { ...check.source, quote: fold(text).includes(fold(quote)) ? quote : text, paragraph } },
    ];
  });
  const cited = [...citations.values()];
  const isWritten = (paragraph: string): boolean =>
    base.paragraphs.includes(paragraph) || saysNothingNew(paragraph, edited, cited, base.paragraphs);
  const reworded = cited.filter(({ change }) => change === 'reworded');
  const isOlder = id.model !== null && (base.tester.prompts !== id.prompts || base.tester.knowledge !== id.knowledge);
  return {
    tester: id.model === null ? base.tester : { settings: id.settings, ...base.tester },
    checks,
    orphans,
    written: paragraphs.filter(isWritten),
    unwritten: paragraphs.filter((paragraph) => !isWritten(paragraph)),
    why: 'This part of the spec is new or changed.',
    notes: [
      ...(isOlder ? [OLDER_TESTER] : []),
      ...reworded.map(
        ({ sentence }) =>
          `"${sentence.text}" was reworded, and keeps its checks. If it now means something else, run with --fresh.`,
      ),
    ],
  };
}

const OLDER_TESTER =
  'These checks were recorded with earlier prompts or rules, and were replayed. Run with --fresh to measure the newer tester.';

/** Whether an edited paragraph is made of cited sentences, or is an old paragraph once their old wording is put back. */
function saysNothingNew(paragraph: string, edited: Sentence[], cited: Citation[], old: string[]): boolean {
  const own = edited.filter((sentence) => sentence.paragraph === paragraph);
  const here = cited.filter(({ sentence, change }) => own.includes(sentence) && change !== 'extended');
  const restored = own.map((sentence) => {
    const reworded = here.find((citation) => citation.sentence === sentence && citation.change === 'reworded');
    return (reworded ?? here.find(({ quote }) => bareOf(quote) === bareOf(sentence.text)))?.quote ?? sentence.text;
  });
  const uncited = here.reduce((rest, { quote }) => rest.replace(bareOf(quote), ''), bareOf(restored.join(' ')));
  return uncited === '' || [' ', ''].some((gap) => old.includes(digest(fold(restored.join(gap)))));
}

/** Only what the user chose makes another tester. New prompts or catalogue rules come with an upgrade of Specgate. */
function fits({ model, settings }: TesterId, id: TesterId): boolean {
  return id.model === null || (model === id.model && (settings ?? id.settings) === id.settings);
}

function choose({ stored, resume }: Assignment, id: TesterId, paragraphs: string[]): Checklist | undefined {
  const chosen = stored.find(({ tester }) => fits(tester, id));
  if (!resume || !fits(resume.tester, id)) return chosen;
  if (!chosen) return resume;
  const covers = (checklist: Checklist): number => paragraphs.filter((it) => checklist.paragraphs.includes(it)).length;
  const base = covers(resume) > covers(chosen) ? resume : chosen;
  // Later entries win: a recording beats a blocked check, and partial work only ever fills gaps.
  const all = [...resume.checks, ...chosen.checks];
  const done = [...all.filter((check) => check.blocked), ...all.filter((check) => check.recording)];
  const byId = new Map(done.map((check) => [check.id, check]));
  return { ...base, checks: base.checks.map((check) => byId.get(check.id) ?? check) };
}

/** The checks that were written for faults come from no sentence, so a new checklist has nothing in their place. */
function notesOnDropping(old: Checklist | undefined): string[] {
  const { length } = old?.checks.filter(({ id }) => id.startsWith('m-')) ?? [];
  const dropped = `The new checklist leaves out ${plural(length, 'check')} that --mutate --update wrote.`;
  return length > 0 ? [`${dropped} Run that again to have them written anew.`] : [];
}

function whyAfresh({ fresh, stored: [first] }: Assignment, id: TesterId): string {
  if (fresh) return 'A fresh run was asked for.';
  if (!first) return 'Nothing was recorded for this spec.';
  if (first.tester.model !== id.model) return `The model changed from ${first.tester.model ?? 'none'} to ${id.model}.`;
  return "The rules, the knowledge files or the tester's settings changed.";
}
