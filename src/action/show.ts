import { appendFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { type AnnotationProperties, error, info, notice, setOutput, warning } from '@actions/core';
import { inert } from '../pipeline/progress.ts';
import { annotations } from '../reporters/annotations.ts';
import { paragraphs, text } from '../reporters/markdown.ts';
import { causesOf } from '../reporters/review/causes.ts';
import { entriesOf } from '../reporters/review/entries.ts';
import { reasonLines } from '../reporters/review/reasons.ts';
import { renderSummary } from '../reporters/terminal.ts';
import { headline } from '../reporters/words.ts';
import type { Report } from '../schema/report.ts';
import { readText } from '../utils/disk.ts';
import { clip } from '../utils/text.ts';

const ANNOTATORS = { error, warning, notice };
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE_LENGTH = 4000;
/** The limit is 1 MiB, and a character can take three bytes. */
export const MAX_SUMMARY_LENGTH = 340_000;

/** The verdict and its first cause or reason, on one line. */
export function verdictOf(report: Report): string {
  const cause = causesOf(report, entriesOf(report)).leading.find(({ first, waivedBy }) => first.change && !waivedBy);
  const why = (report.status === 'failed' && cause?.title) || reasonLines(report).first[0]?.message;
  return why ? `${headline(report)}. ${why}` : headline(report);
}

/** Sets the outputs, and writes the log. */
export function showReport(report: Report, outDir = ''): void {
  const { coverage, precision, recall, f1, fp, fn } = report.metrics;
  const figures = { coverage, precision, recall, f1, 'false-positives': fp, 'false-negatives': fn };
  setOutput('status', report.status);
  setOutput('report-dir', outDir);
  // With nothing scored, "no false positives" would read as a good result.
  for (const [name, value] of Object.entries(figures)) setOutput(name, report.metrics.items ? (value ?? '') : '');
  setOutput('mutation-score', report.mutation?.score ?? '');
  info(inert(renderSummary(report, posix.basename(outDir))));
}

/** `prefix` is the project's path in the repository. */
export async function annotate(
  report: Report,
  { project, prefix }: { project: string; prefix: string },
): Promise<void> {
  const specFiles = new Map<string, string>();
  for (const { path } of report.gate.changes.length > 0 ? report.specs : []) {
    // A job that merges shards may have no checkout. The spec's text in the report is used then.
    const file = path && (await readText(path, { root: project }).catch(() => undefined));
    if (path && file) specFiles.set(path, file.text);
  }
  const shown = { error: 0, warning: 0, notice: 0 };
  if (report.status !== 'passed') {
    shown.error++;
    say('error', verdictOf(report));
  }
  for (const { level, file, line, title, message } of annotations(report, specFiles)) {
    if (shown[level]++ >= MAX_ANNOTATIONS) continue;
    say(level, message, { title, file: posix.join(prefix, file), startLine: line });
  }
}

export function say(level: keyof typeof ANNOTATORS, message: string, place?: AnnotationProperties): void {
  ANNOTATORS[level](clip(inert(message), MAX_MESSAGE_LENGTH), { title: 'Specgate', ...place });
}

export async function writeSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, markdown);
}

/** The comment and job summary of a run that has no report. */
export function messageInMarkdown(title: string, message: string): string {
  return `${paragraphs(`### ${title}`, ...clip(message, 2000).split('\n').map(text), 'Nothing was scored.')}\n`;
}

/** Gives the Markdown that it wrote to the job summary. */
export async function showFailure(message: string): Promise<string> {
  const markdown = messageInMarkdown('⚠️ Specgate could not run', message);
  setOutput('status', 'incomplete');
  say('error', message);
  await writeSummary(markdown);
  return markdown;
}

export function showSkip(message: string): 0 {
  setOutput('status', 'skipped');
  say('notice', `Nothing to test. ${message}`);
  return 0;
}
