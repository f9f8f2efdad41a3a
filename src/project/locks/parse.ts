// Reads format 2 into the shape that a lock has in memory and in a report.

import { LOCK_ENTRIES, type LockEntry, LockFile, NO_PARAGRAPH, type StoredMatch } from '../../schema/lock.ts';
import type { TextFile } from '../../utils/encoding.ts';
import { InputError } from '../../utils/errors.ts';
import { coerce } from '../checks/steps.ts';
import { checkFormat, type Parsed, partOf, placeOf, show } from '../files/parsed.ts';
import { validate } from '../files/validate.ts';
import { parseYaml } from '../files/yaml.ts';
import { readMatch } from './matches.ts';
import { type Controls, readStep } from './steps.ts';

interface Section {
  paragraph?: string;
  quote?: string;
  controls: Controls;
}

/** The caller validates the lock and gives its recordings their fingerprints. `tables` are by paragraph. */
export function parseFormat2(file: Pick<TextFile, 'path' | 'text'>): { lock: object; tables: Map<string, Controls> } {
  const parsed = parseYaml(file, { allAsText: true });
  checkFormat(parsed, 2);
  const { spec, tester, matches: others = {}, checks: entries } = read<LockFile>(LockFile, parsed);
  const matches: StoredMatch[] = Object.keys(others).map((id) => readMatch(partOf(parsed, 'matches', id), id));
  const paragraphs: string[] = [];
  const checks = new Map<string, object>();
  const tables = new Map<string, Controls>();
  let section: Section = { controls: new Map() };
  for (const [index, given] of (entries ?? []).entries()) {
    const part = partOf(parsed, 'checks', index);
    if ('paragraph' in given) {
      const { paragraph, pending, controls = {} } = read<LockEntry<'paragraph'>>(LOCK_ENTRIES.paragraph, part);
      const isNone = paragraph === NO_PARAGRAPH;
      section = { ...(!isNone && { paragraph }), controls: new Map(Object.entries(controls)) };
      tables.set(paragraph, section.controls);
      if (!isNone && !pending) paragraphs.push(paragraph);
    } else if ('quote' in given) {
      section.quote = read<LockEntry<'quote'>>(LOCK_ENTRIES.quote, part).quote;
    } else {
      const entry = read<LockEntry<'check'>>(LOCK_ENTRIES.check, part);
      if (checks.has(entry.id))
        throw new InputError(`${placeOf(part)}: duplicate check id ${show(entry.id)}. Keep one.`);
      checks.set(entry.id, checkOf(entry, part, section));
      if (entry.match !== undefined) matches.push(readMatch(partOf(part, 'match'), entry.id, entry.text));
    }
  }
  const lock = {
    format: 1,
    spec,
    tester: { model: null, ...tester },
    paragraphs,
    checks: [...checks.values()],
    matches,
  };
  return { lock, tables };
}

function read<T>(schema: object, parsed: Parsed): T {
  return validate<T>(schema, { ...parsed, value: coerce(parsed.value, schema) });
}

function checkOf(entry: LockEntry<'check'>, parsed: Parsed, { controls, ...cited }: Section): object {
  const { source = 'spec', match: _match, verdict = 'pass', observed, page, finding, steps, control, ...check } = entry;
  const [, kind, ref] = /^(\S*)(?: (.*))?$/s.exec(source) ?? [];
  const stepsOf = (key: string, list?: unknown[]): unknown[] | undefined =>
    list?.map((_, index) => readStep(partOf(parsed, key, index), controls));
  const recording = steps && {
    ...{ fingerprint: '', verdict, observed, page, finding },
    ...{ steps: stepsOf('steps', steps), control: stepsOf('control', control) },
  };
  const whole = { class: 'functionality', expected: check.text, ...check, source: { kind, ref, ...cited }, recording };
  // This drops the keys that have no value.
  return JSON.parse(JSON.stringify(whole));
}
