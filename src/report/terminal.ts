import type { Report } from '../domain/report.ts';
import { clip } from '../text/plain.ts';
import { deltaOf, figureOf, spendInWords, type Table } from './figures.ts';
import { findingsOf, isPossibleDefect, nameOf, refOf } from './findings.ts';
import { printableLine } from './printable.ts';
import {
  baselineInWords,
  CHANGES,
  caveats,
  checksInWords,
  figuresFor,
  grounds,
  headline,
  leanInWords,
} from './words.ts';

const MOST_LINES = 10;
const LONGEST_LINE = 400;

/** The verdict and its grounds as plain text. Every line starts with our own words, so none is a workflow command. */
export function renderSummary(report: Report): string {
  const { changes, checks } = findingsOf(report);
  const changed = changes.map(({ change: { kind, message, command, ...ref } }) =>
    [`${CHANGES[kind]}, ${nameOf(ref)}: ${message}`, command && `Run: ${command}`].filter(Boolean).join(' '),
  );
  const defects = checks.filter(isPossibleDefect).map((finding) => {
    const { text, observed } = finding.check;
    return `${nameOf(refOf(finding))}: ${text}${observed ? ` — ${observed}` : ''}`;
  });
  const blocks = [
    [headline(report), ...list(grounds(report).map(({ label, message }) => `${label}: ${message}`))],
    figures(report),
    titled('What changed', changed),
    titled('Possible new defects', defects),
    titled('Notes', [...caveats(report), ...report.gate.warnings]),
    [printableLine(`${checksInWords(report)}; ${spendInWords(report.usage)}; ${baselineInWords(report)}`)],
  ];
  const written = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  // The runner obeys this older form of command anywhere in a line.
  return written.join('\n\n').replaceAll('##[', '## [');
}

function figures(report: Report): string[] {
  const { metrics, gate } = report;
  const rows = figuresFor(report).map((figure) => [
    figure.label,
    figureOf(metrics, figure),
    gate.baseline ? deltaOf(metrics, gate.baseline.metrics, figure).text : '',
  ]);
  if (rows.length === 0) return [];
  return [columns({ rows, words: 1 }), ...list([leanInWords(report)].filter(Boolean))];
}

function titled(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...list(lines)] : [];
}

function list(lines: string[]): string[] {
  const shown = lines.slice(0, MOST_LINES).map((line) => `- ${clip(printableLine(line), LONGEST_LINE)}`);
  return lines.length > MOST_LINES ? [...shown, `- and ${lines.length - MOST_LINES} more in index.html`] : shown;
}

/** A table in a fixed-width font. */
export function columns({ rows, words }: Table): string {
  const cells = rows.map((row) => row.map(printableLine));
  const widths = cells[0]?.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const pad = (cell: string, column: number): string =>
    cell[column < words ? 'padEnd' : 'padStart'](widths?.[column] ?? 0);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
