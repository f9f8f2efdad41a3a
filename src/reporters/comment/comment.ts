import type { TrendPoint } from '../../schema/history.ts';
import type { Report } from '../../schema/report.ts';
import { clip, plural } from '../../utils/text.ts';
import { isChecklist, sparkline, spendInWords } from '../figures.ts';
import { bullets, code, folded, link, paragraphs, table, text } from '../markdown.ts';
import { type Cause, type Causes, causesOf, isRegression, listHeading } from '../review/causes.ts';
import { type Entries, entriesOf, isUncovered } from '../review/entries.ts';
import { type ReasonLine, reasonLines } from '../review/reasons.ts';
import { hasBreak, type Score, scoreNotes, scoresOf } from '../review/scores.ts';
import { approvalInWords, caveats, checksInWords, headline, subjectInWords } from '../words.ts';
import { causeBlock, causeEntry, changeEntry, healEntry, itemEntry } from './entries.ts';
import { checksFold, figuresFold, mutationSection, problemsFold, writesFold } from './folds.ts';
import { Budget, LIMITS } from './truncate.ts';

export interface CommentOptions {
  /** Earlier points of the base branch, oldest first. */
  trend?: TrendPoint[];
  /** Where the artifact with `index.html` can be had. */
  reportUrl?: string;
  /** Plain text to show under the verdict, such as why a fork had no key. */
  notes?: string[];
  /** In UTF-16 units, which are never fewer than the characters that GitHub counts. */
  maxLength?: number;
}

/** GitHub takes 65,536 characters, and a marker goes in front. */
const DEFAULT_MAX_LENGTH = 65_000;
const SPARKLINE_POINTS = 8;
/** Entries beyond these are folded, so that the comment does not bury the conversation. */
const OPEN_ENTRIES = 5;
/** Causes and golden edits stand above the figures, which must not be pushed far down. */
const OPEN_ABOVE_FIGURES = 3;
const ICONS = { passed: '✅', failed: '❌', incomplete: '⚠️' };

/** The pull request comment and job summary. It shrinks to `maxLength`, and then says what it left out. */
export function renderComment(report: Report, options: CommentOptions = {}): string {
  const { maxLength = DEFAULT_MAX_LENGTH } = options;
  const entries = entriesOf(report);
  const causes = causesOf(report, entries);
  for (const limits of LIMITS) {
    const comment = renderWithin(new Budget(limits), report, entries, causes, options);
    if (comment.length <= maxLength) return comment;
  }
  const left = `The reasons and all details are left out to fit. ${whereTheRestIs(options)}`;
  return clip(`${paragraphs(heading(report), scoreboard(report, []), left)}\n`, maxLength);
}

function renderWithin(
  budget: Budget,
  report: Report,
  entries: Entries,
  causes: Causes,
  options: CommentOptions,
): string {
  const { trend = [], notes = [], reportUrl } = options;
  const changes = entries.changes
    .filter(({ change, entry }) => !entry || !isRegression(change))
    .map(({ change }) => change);
  const edits = changes.filter(({ kind }) => kind === 'golden-edit');
  const others = changes.filter(({ kind }) => kind !== 'golden-edit');
  const healed = entries.checks.filter(({ check }) => check.heals?.length);
  const lacking = isChecklist(report) ? entries.items.filter(isUncovered) : [];
  const remarks = [...notes, ...caveats(report), ...report.gate.warnings];
  const figures = scoreboard(report, trend);

  const body = paragraphs(
    heading(report),
    reasons(report, budget),
    findings(report, causes, budget, reportUrl),
    section('Golden edits', edits, changeEntry, budget, OPEN_ABOVE_FIGURES),
    approvalInWords(report, code),
    causes.leading.length + causes.standing.length + edits.length > 0 && figures && '#### Figures',
    figures,
    text(scoreNotes(report).join(' ')),
    budget.list(remarks, budget.text, budget.limits.changes).replace(/^- /gm, remarks.length > 1 ? '> - ' : '> '),
    section(causes.leading.length > 0 ? 'What else changed' : 'What changed', others, changeEntry, budget),
    mutationSection(report, budget),
    section('Healed', healed, healEntry, budget),
    section('Uncovered golden items', lacking, itemEntry, budget),
    problemsFold(report, entries, causes, budget),
    checksFold(report, entries, budget),
    writesFold(report, budget),
    figuresFold(report, budget),
  );
  return `${paragraphs(body, omissions(budget, options), footer(report, options))}\n`;
}

function heading(report: Report): string {
  const suite = report.suite ? ` · ${code(clip(report.suite, 100))}` : '';
  return `### ${ICONS[report.status]} ${headline(report)}${suite}`;
}

function reasons(report: Report, budget: Budget): string {
  const { first, rest } = reasonLines(report);
  const line = ({ label, message }: ReasonLine): string => `**${label}.** ${budget.text(message)}`;
  return paragraphs(
    ...first.map(line),
    rest.length > 0 && folded(plural(rest.length, 'more reason'), budget.list(rest, line)),
  );
}

function findings(report: Report, { leading, standing }: Causes, budget: Budget, reportUrl?: string): string {
  const inFull = leading.slice(0, OPEN_ABOVE_FIGURES);
  const rest = [...leading.slice(OPEN_ABOVE_FIGURES), ...standing];
  const title = listHeading(rest, inFull.length > 0);
  const line = (cause: Cause): string => causeEntry(cause, budget);
  // Against a baseline the reader wants what this change did, so the rest is folded.
  const list = report.gate.baseline
    ? rest.length > 0 && folded(title, budget.list(rest, line, budget.limits.changes - inFull.length))
    : section(title, rest, causeEntry, budget);
  return paragraphs(...inFull.map((cause) => causeBlock(report, cause, budget, reportUrl)), list);
}

function scoreboard(report: Report, trend: TrendPoint[]): string {
  const scores = scoresOf(report);
  if (scores.length === 0) return '';
  const changes = scores.map(({ delta }) => (delta?.direction === 'worse' ? `**${delta.text}**` : (delta?.text ?? '')));
  const series = seriesOf(report, trend);
  const spark = ({ key }: Score): string => {
    if (key === 'passing') return '';
    const values = series.map((point) => (key === 'mutation' ? (point.mutationScore ?? null) : point.metrics[key]));
    return code(sparkline(values, key !== 'fp' && key !== 'fn'));
  };
  const rows = [
    ['', ...scores.map(({ label }) => label)],
    ['Now', ...scores.map(({ value }) => `**${value}**`)],
    changes.some(Boolean) && ['Change', ...changes],
    series.length > 1 && ['Trend', ...scores.map(spark)],
  ];
  return table({ rows: rows.filter((row) => row !== false), words: 1 }, (cell) => cell);
}

/** None for a partial run, a run of another kind or a broken app, which would be drawn as the tester's rise or fall. */
function seriesOf(report: Report, trend: TrendPoint[]): Pick<TrendPoint, 'metrics' | 'mutationScore'>[] {
  const { incomplete, scope, mode, commit, metrics } = report;
  const isPartial = incomplete.length > 0 || Object.values(scope).some(Boolean);
  if (isPartial || mode === 'oracle' || isChecklist(report) || hasBreak(report)) return [];
  const earlier = trend.filter((point) => point.commit !== commit);
  return [...earlier, { metrics, mutationScore: report.mutation?.score }].slice(-SPARKLINE_POINTS);
}

function section<T>(
  title: string,
  entries: T[],
  render: (entry: T, budget: Budget) => string,
  budget: Budget,
  most = OPEN_ENTRIES,
): string {
  if (entries.length === 0) return '';
  const open = Math.min(most, budget.limits.changes);
  const rest = entries.slice(open);
  const line = (entry: T): string => render(entry, budget);
  return paragraphs(
    `#### ${title}`,
    bullets(entries.slice(0, open).map(line)),
    rest.length > 0 && folded(`${rest.length} more`, budget.list(rest, line, budget.limits.changes - open)),
  );
}

function omissions({ dropped, shortened }: Budget, options: CommentOptions): string {
  const cuts = [
    dropped > 0 && `${plural(dropped, 'entry is', 'entries are')} left out`,
    shortened && 'long texts are cut',
  ].filter(Boolean);
  return cuts.length > 0 ? `To fit this comment, ${cuts.join(', and ')}. ${whereTheRestIs(options)}` : '';
}

function whereTheRestIs({ reportUrl }: CommentOptions): string {
  return `Everything is in ${reportUrl ? link('the full report', reportUrl) : '`index.html` and `report.json`'}.`;
}

function footer(report: Report, { reportUrl }: CommentOptions): string {
  const lines = [`${checksInWords(report)} · ${spendInWords(report.usage)}`, subjectInWords(report)];
  // GitHub gives <sub> no line height, so a break inside one would print two lines on top of each other.
  const small = lines.map((line) => `<sub>${text(clip(line, 500))}</sub>`).join('<br>');
  return reportUrl ? `${link('Full report', reportUrl)}<br>${small}` : small;
}
