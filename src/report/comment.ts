import type { TrendPoint } from '../domain/history.ts';
import type { Report } from '../domain/report.ts';
import { clip, plural } from '../text/plain.ts';
import { changeEntry, healEntry } from './comment-entries.ts';
import { folds } from './comment-folds.ts';
import { deltaOf, figureOf, sparkline, spendInWords } from './figures.ts';
import { type Findings, findingsOf } from './findings.ts';
import { bullets, code, folded, link, paragraphs, table, text } from './markdown.ts';
import { LIMITS, Room } from './room.ts';
import {
  caveats,
  checksInWords,
  figuresFor,
  type Ground,
  grounds,
  headline,
  leanInWords,
  subjectInWords,
} from './words.ts';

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
const USUAL_MAX_LENGTH = 65_000;
const SPARKLINE_POINTS = 10;
/** Changes beyond these are folded, so that the comment does not bury the conversation. */
const OPEN_CHANGES = 5;
const OPEN_GROUNDS = 3;
const ICONS = { passed: '✅', failed: '❌', incomplete: '⚠️' };

/** The pull request comment and job summary. It shrinks to `maxLength`, and then says what it left out. */
export function renderComment(report: Report, options: CommentOptions = {}): string {
  const { maxLength = USUAL_MAX_LENGTH } = options;
  const findings = findingsOf(report);
  for (const limits of LIMITS) {
    const comment = whole(report, findings, options, new Room(limits));
    if (comment.length <= maxLength) return comment;
  }
  const left = `The grounds and all details are left out to fit. ${whereTheRestIs(options)}`;
  return clip(`${paragraphs(heading(report), scoreboard(report, []), left)}\n`, maxLength);
}

function whole(report: Report, findings: Findings, options: CommentOptions, room: Room): string {
  const { trend = [], notes = [] } = options;
  const most = room.limits.changes;
  const edits = findings.changes.filter(({ change }) => change.kind === 'golden-edit');
  const changes = findings.changes.filter(({ change }) => change.kind !== 'golden-edit');
  const healed = findings.checks.filter(({ check }) => check.heals?.length);
  const entryOf = ({ change, finding }: Findings['changes'][number]): string => changeEntry(change, finding, room);
  const remarks = [...notes, ...caveats(report), ...report.gate.warnings];

  const body = paragraphs(
    heading(report),
    why(report, room),
    section('Golden edits', edits, entryOf, room),
    scoreboard(report, trend),
    text(leanInWords(report)),
    room.list(remarks, room.text, most).replace(/^- /gm, remarks.length > 1 ? '> - ' : '> '),
    section('What changed', changes, entryOf, room),
    section('Healed', healed, (finding) => healEntry(finding, room), room),
    folds(report, findings, room).join('\n'),
  );
  return `${paragraphs(body, shortfall(room, options), footer(report, options))}\n`;
}

function heading(report: Report): string {
  const suite = report.suite ? ` · ${code(clip(report.suite, 100))}` : '';
  return `### ${ICONS[report.status]} ${headline(report)}${suite}`;
}

/** Many reasons of one kind must not push another kind, or the figures, off the first screen. */
function why(report: Report, room: Room): string {
  const seen = new Map<string, number>();
  const open: Ground[] = [];
  const rest: Ground[] = [];
  for (const ground of grounds(report)) {
    const place = (seen.get(ground.label) ?? 0) + 1;
    seen.set(ground.label, place);
    (place <= OPEN_GROUNDS ? open : rest).push(ground);
  }
  const line = ({ label, message }: Ground): string => `**${label}.** ${room.text(message)}`;
  return paragraphs(
    ...open.map(line),
    rest.length > 0 && folded(plural(rest.length, 'more reason'), room.list(rest, line)),
  );
}

function scoreboard(report: Report, trend: TrendPoint[]): string {
  const { metrics, gate } = report;
  const figures = figuresFor(report);
  if (figures.length === 0) return '';
  const rows = [
    ['', ...figures.map(({ label }) => label)],
    ['This run', ...figures.map((figure) => `**${figureOf(metrics, figure)}**`)],
  ];
  if (gate.baseline) {
    const before = gate.baseline.metrics;
    const deltas = figures.map((figure) => deltaOf(metrics, before, figure));
    rows.push(['Change', ...deltas.map((delta) => (delta.direction === 'worse' ? `**${delta.text}**` : delta.text))]);
  }
  const earlier = trend.filter((point) => point.commit !== report.commit).slice(1 - SPARKLINE_POINTS);
  if (earlier.length > 0) {
    const series = [...earlier.map((point) => point.metrics), metrics];
    rows.push(['Trend', ...figures.map((figure) => code(sparkline(series, figure)))]);
  }
  return table({ rows, words: 1 }, (cell) => cell);
}

function section<T>(title: string, entries: T[], render: (entry: T) => string, room: Room): string {
  if (entries.length === 0) return '';
  const open = Math.min(OPEN_CHANGES, room.limits.changes);
  const rest = entries.slice(open);
  return paragraphs(
    `#### ${title}`,
    bullets(entries.slice(0, open).map((entry) => render(entry))),
    rest.length > 0 && folded(`${rest.length} more`, room.list(rest, render, room.limits.changes - open)),
  );
}

function shortfall({ dropped, shortened }: Room, options: CommentOptions): string {
  const cuts = [
    dropped > 0 && `${plural(dropped, 'entry is', 'entries are')} left out`,
    shortened && 'long texts and lists of steps are cut',
  ].filter(Boolean);
  return cuts.length > 0 ? `To fit this comment, ${cuts.join(' and ')}. ${whereTheRestIs(options)}` : '';
}

function whereTheRestIs({ reportUrl }: CommentOptions): string {
  return `Everything is in ${reportUrl ? link('the full report', reportUrl) : '`index.html` and `report.json`'}.`;
}

function footer(report: Report, { reportUrl }: CommentOptions): string {
  const lines = [`${checksInWords(report)} · ${spendInWords(report.usage)}`, subjectInWords(report)];
  const small = `<sub>${lines.map((line) => text(clip(line, 500))).join('<br>')}</sub>`;
  return reportUrl ? `${link('Full report', reportUrl)}<br>${small}` : small;
}
