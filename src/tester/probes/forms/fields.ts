import type { PageNode } from '../../../schema/page.ts';
import type { ActionKind } from '../../../schema/step.ts';
import { stableName } from '../../page/phrases.ts';
import { about, holds, isChinese } from '../words.ts';

const FORMATS = ['email', 'phone', 'url', 'card', 'cardExpiry', 'cardCode', 'postcode'] as const;

export type Kind = (typeof FORMATS)[number] | 'text' | 'prose' | 'number' | 'date' | 'time' | 'choice' | 'password';

/** A control that takes a value, and what its type and label say that the value is. */
export interface Input {
  node: PageNode;
  kind: Kind;
  /** As a check names it. */
  label: string;
}

const KINDS_BY_TYPE: Record<string, Kind> = {
  email: 'email',
  tel: 'phone',
  url: 'url',
  number: 'number',
  date: 'date',
  month: 'date',
  'datetime-local': 'date',
  time: 'time',
  select: 'choice',
  password: 'password',
  textarea: 'prose',
  editable: 'prose',
};
const CLOCK_TIME = /^\d{1,2}:\d\d(?: ?[ap]m)?$/i;
const TYPED_NUMBER = /(?:\b(?:price|amount|quantity|qty|cost|budget|age)|价格|金额|数量)(?: ?\(.*\))?$/i;
const OPENS_CALENDAR =
  /^(?:pick|select|choose) (?:a |the )?(?:\w+ )?date$|^选择日期$|^[a-z]+ \d\d?(?:st|nd|rd|th)?, \d{4}$|^date$/i;

export function inputOf(node: PageNode): Input | undefined {
  const label = stableName(node.name).replace(/(?:\.{3}|…)$/, '');
  if (!node.ref || node.states?.some((state) => state === 'disabled' || state === 'readonly')) return undefined;
  if (node.role === 'button' && OPENS_CALENDAR.test(label)) return { node, kind: 'date', label: 'Date' };
  const kind = node.field && kindOf(node.field.type, node.name, node.field.placeholder ?? '');
  if (!kind || holds.query(node.name) || /^search/i.test(node.field?.placeholder ?? '')) return undefined;
  return { node, kind: kind === 'choice' && CLOCK_TIME.test(node.field?.options?.[1] ?? '') ? 'time' : kind, label };
}

function kindOf(type: string, name: string, placeholder: string): Kind | undefined {
  if (type !== 'text') return KINDS_BY_TYPE[type];
  // "Email or phone" has no one format, and "Email subject" none at all.
  const [format, other] = FORMATS.filter((kind) =>
    holds[kind](kind === 'cardExpiry' ? `${name} ${placeholder}` : name),
  );
  if (format && !other && !holds.title(name)) return format;
  if (TYPED_NUMBER.test(stableName(name))) return 'number';
  return holds.date(name) ? 'date' : 'text';
}

export function isRequired({ node }: Input): boolean {
  return node.field?.required === true || /[*＊]|required|必填/i.test(node.name);
}

/** Which way in time a date must lie, where its label or its form leaves no doubt. */
export function directionOf({ label }: Input, subject: string, inputs: Input[]): 'ahead' | 'behind' | undefined {
  const [ahead, behind] = [holds.plannedDay(label), holds.pastDay(label)];
  if (ahead || behind) return ahead === behind ? undefined : ahead ? 'ahead' : 'behind';
  if (about.booking(subject) || about.plan(subject)) return 'ahead';
  const isPlanned = inputs.some(({ kind, node }) => kind === 'choice' && about.notYet(node.value ?? ''));
  return about.spending(subject) && !isPlanned ? 'behind' : undefined;
}

/** A pop-up calendar turns one month a click, and a field with a limit takes no distant day. */
export function takesDistantDays({ node }: Input): boolean {
  return node.field !== undefined && node.field.max === undefined;
}

export function verbOf({ node, kind }: Input): ActionKind {
  if (node.field?.type === 'select') return 'select';
  return kind === 'date' ? 'pickDate' : 'fill';
}

/** How a form is being filled in. */
export interface Filling {
  subject: string;
  inputs: Input[];
  /** The field that gets `{{unique}}`, by which the new record is known. */
  key: Input | undefined;
  /** Plan for the coming days, for an app that refuses distant ones. */
  soon: boolean;
}

/** A value that any sensible app takes, or `undefined` to leave the field as it is. */
export function validValue(input: Input, filling: Filling): string | undefined {
  const { node, kind, label } = input;
  if (kind === 'date') return validDay(input, filling);
  if (node.field?.type === 'select') return validOption(input);
  if (kind === 'time') return node.value ? undefined : holds.end(label) ? '11:00' : '10:00';
  if (kind === 'number') return Number(node.value) > 0 ? undefined : validNumber(input);
  if (node.value && input !== filling.key) return undefined;
  const word = input === filling.key ? '{{unique}}' : '{{unique2}}';
  const digits = /(\d\d?) ?(?:位数字|-?digit)/i.exec(`${label} ${node.field?.placeholder}`)?.[1];
  if (digits && Number(digits) >= 4 && kind === 'text') return `{{digits${digits}}}`;
  const room = node.field?.maxLength ?? Number.POSITIVE_INFINITY;
  const values: Partial<Record<Kind, string>> = {
    email: '{{unique3}}@example.com',
    phone: isChinese(label) ? '13{{digits9}}' : '202555{{digits4}}',
    url: 'https://example.com/{{unique3}}',
    card: '4242424242424242',
    cardExpiry: '12/39',
    cardCode: '123',
    postcode: isChinese(label) ? '100000' : '10001',
    password: 'Pw7!{{unique4}}',
    prose: room < 70 ? word : `Sample text ${word}, written to see that this form takes an entry.`,
  };
  return values[kind] ?? (room < 16 || /user ?name|code|slug|用户名/i.test(label) ? word : `Sample ${word}`);
}

function validDay(input: Input, { subject, inputs, soon }: Filling): string | undefined {
  const direction = directionOf(input, subject, inputs);
  const isEnd = holds.end(input.label);
  if (/birth|dob|出生/i.test(input.label)) return '1990-05-15';
  if (direction === 'behind' || (!direction && !isEnd && !holds.start(input.label))) {
    return input.node.value ? undefined : '{{date}}';
  }
  if (soon || !takesDistantDays(input)) return isEnd ? '{{date+3}}' : '{{date+1}}';
  return isEnd ? '{{freeDate+1}}' : '{{freeDate}}';
}

function validOption({ node, label, kind }: Input): string | undefined {
  if (node.value && !holds.prompt(node.value) && !/^-+/.test(node.value)) return undefined;
  const options = node.field?.options?.filter((option) => !holds.prompt(option) && !/^-+/.test(option));
  return options?.[kind === 'time' && holds.end(label) ? 1 : 0];
}

function validNumber({ node, label }: Input): string {
  const { min = '0', max = 'Infinity', placeholder } = node.field ?? {};
  const usual = Number(placeholder) > 0 ? Number(placeholder) : holds.end(label) ? 4 : 2;
  return String(Math.min(Math.max(usual, Number(min)), Number(max)));
}
