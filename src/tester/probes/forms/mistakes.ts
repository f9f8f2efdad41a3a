import type { ProbeContext } from '../recorder.ts';
import { asSuggestion, type Claim } from '../wording.ts';
import { about, holds, promises } from '../words.ts';
import { directionOf, isRequired, type Kind, takesDistantDays } from './fields.ts';
import type { Entry } from './fill.ts';
import type { ValidForm } from './valid.ts';

/** One way to fill in a proven form wrongly. */
export interface Mistake {
  claim: Claim;
  values: Map<Entry, string>;
  /** The lowest are tried first: 0 is for what apps most often get wrong. */
  rank: number;
  /** What to try if the field corrects these values as they are typed. */
  otherwise?: Mistake;
}

/** The rank of a mistake that the field's own limits should stop. */
export const GUARDED = 3;

const MALFORMED: Partial<Record<Kind, string>> = {
  email: 'not-an-email',
  phone: 'not-a-phone',
  card: '1234',
  date: 'not-a-date',
};

const MAX_NEGATIVES = 2;

export function mistakesOf(valid: ValidForm, context: ProbeContext): Mistake[] {
  return [dates, expired, order, formats, negative, blank].flatMap((kind) => kind(valid, context));
}

function dates({ entries, subject, title }: ValidForm, { claimOf, spec }: ProbeContext): Mistake[] {
  const days = entries.filter(({ kind }) => kind === 'date');
  const status = entries.find(({ node }) => node.field?.options?.some(about.done) && about.notYet(node.value ?? ''));
  const others = entries.filter((entry) => entry !== status);
  const isHistory = about.history([subject, ...entries.map(({ label }) => label)].join(' | '));
  const day =
    days.find((entry) => directionOf(entry, subject, others)) ??
    days.find(({ label }) => holds.start(label) && (!isHistory || promises.futureDates(spec.text)));
  if (!day) return [];
  const isDistant = takesDistantDays(day);
  if (directionOf(day, subject, others) === 'behind') {
    const values = new Map([[day, isDistant ? '{{freeDate}}' : '{{date+30}}']]);
    // What is still planned may lie ahead, so it is entered as done.
    const done = status?.node.field?.options?.find(about.done);
    if (status && done) values.set(status, done);
    const claim = done ? claimOf('futureDone', title, day.label, done) : claimOf('future', title, day.label);
    return [{ claim, values, rank: day.node.field?.max ? GUARDED : 0 }];
  }
  // A day of its own for each attempt, or a server that took it once would refuse it as a clash. A period moves whole.
  const pastDay = ({ label }: Entry): string =>
    `{{${isDistant ? 'freeDate-310' : 'date-'}${holds.end(label) ? 6 : 7}}}`;
  const period = days.filter((entry) => entry === day || holds.start(entry.label) || holds.end(entry.label));
  const values = new Map(period.map((entry) => [entry, pastDay(entry)]));
  // Work that is overdue, or has begun already, may be entered after the fact. A booking may not.
  const isCertain = about.booking(subject) || about.plan(subject) || promises.futureDates(spec.text);
  const claim = claimOf('past', title, day.label);
  const past = { claim: isCertain ? claim : asSuggestion(claim), values, rank: day.node.field?.min ? GUARDED : 0 };
  const [start, end] = entries.filter(({ node }) => node.field?.type === 'time');
  if (!start || days.length > 1) return [past];
  const today = new Map([
    [day, '{{date}}'],
    [start, '00:00'],
  ]);
  if (end) today.set(end, '00:30');
  return [past, { claim: claimOf('earlierToday', title, start.label), values: today, rank: 1 }];
}

function expired({ entries, title }: ValidForm, { claimOf }: ProbeContext): Mistake[] {
  const entry = entries.find(({ kind }) => kind === 'cardExpiry');
  return entry ? [{ claim: claimOf('expired', title, entry.label), values: new Map([[entry, '01/20']]), rank: 0 }] : [];
}

function order({ entries, title }: ValidForm, { claimOf }: ProbeContext): Mistake[] {
  const contentOf = ({ action, node }: Entry): string | undefined => action.value ?? node.value;
  return entries.flatMap((start, index) => {
    const end = entries[index + 1];
    const isPair = end?.kind === start.kind && ['date', 'time', 'number'].includes(start.kind);
    if (!end || !isPair || !holds.start(start.label) || !holds.end(end.label)) return [];
    const [low, high] = [contentOf(start), contentOf(end)];
    // A night shift ends at an earlier hour than it starts.
    if (!low || !high || low === high || (start.kind === 'time' && /shift|sleep|quiet|班/i.test(title))) return [];
    const values = new Map([
      [start, high],
      [end, low],
    ]);
    return [{ claim: claimOf('reversed', title, start.label, end.label), values, rank: 0 }];
  });
}

function formats({ entries, title, form }: ValidForm, { claimOf }: ProbeContext): Mistake[] {
  return entries.flatMap((entry) => {
    const { type, pattern } = entry.node.field ?? {};
    const value = MALFORMED[entry.kind];
    if (!value || (entry.kind === 'date' && type !== 'text')) return [];
    const isGuarded = (type === 'email' || pattern) && form.button.states?.includes('submit');
    const claim = claimOf('malformed', title, entry.label, value);
    const mistake = { claim, values: new Map([[entry, value]]), rank: isGuarded ? GUARDED : 0 };
    if (entry.kind !== 'phone') return [mistake];
    const tooShort = {
      claim: claimOf('malformed', title, entry.label, '12'),
      values: new Map([[entry, '12']]),
      rank: 0,
    };
    return [{ ...mistake, otherwise: tooShort }];
  });
}

function negative({ entries, title, form }: ValidForm, { claimOf }: ProbeContext): Mistake[] {
  const isGuarded = ({ node }: Entry): boolean => !!node.field?.min && !!form.button.states?.includes('submit');
  const numbers = entries.filter(
    ({ kind, label, node }) =>
      kind === 'number' && /\p{L}/u.test(label) && !holds.signed(label) && !(Number(node.field?.min) < 0),
  );
  return numbers
    .map((entry): Mistake => {
      const claim = claimOf('negative', title, entry.label);
      const isAmount = holds.amount(entry.label) || entry.node.field?.min !== undefined;
      const rank = isGuarded(entry) ? GUARDED : isAmount ? 1 : 2;
      return { claim: isAmount ? claim : asSuggestion(claim), values: new Map([[entry, '-5']]), rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .filter(({ rank }, index) => index < (rank === GUARDED ? 1 : MAX_NEGATIVES));
}

function blank({ entries, title }: ValidForm, { claimOf }: ProbeContext): Mistake[] {
  const texts = entries.filter(({ kind, label }) => (kind === 'text' || kind === 'prose') && label);
  const isEssential = (entry: Entry): boolean =>
    !holds.optional(entry.node.name) && (entries.length === 1 || (entry === texts[0] && holds.title(entry.label)));
  const entry = texts.find(isRequired) ?? texts.find(isEssential);
  return entry ? [{ claim: claimOf('blank', title, entry.label), values: new Map([[entry, '   ']]), rank: 2 }] : [];
}
