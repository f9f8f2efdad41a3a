import type { ItemRef, Report } from '../../schema/report.ts';
import { spendInWords } from '../figures.ts';
import { type Content, type Markup, markup } from '../markup.ts';
import { unnoticedFaults } from '../mutation.ts';
import { type Cause, causesOf, commandsOf, explanationOf, type Failure, listHeading } from '../review/causes.ts';
import { address, type Entries, entriesOf, nameOf } from '../review/entries.ts';
import { type ReasonLine, reasonLines } from '../review/reasons.ts';
import { type Score, scoreNotes, scoresOf } from '../review/scores.ts';
import { untestedInWords } from '../review/untested.ts';
import { breakdowns, COST_NOTE, costTable, diagnosisInWords, skippedTable, writesTable } from '../tables.ts';
import { approvalInWords, caveats, checksInWords, headline, subjectInWords } from '../words.ts';
import { commandList, explanation, type Screenshots, screenshotsOf, stepList, ZOOM_DIALOG } from './evidence.ts';
import { faultSection } from './faults.ts';
import { itemList } from './items.ts';
import { facts, htmlTable, list, page, section, tag, withMore } from './page.ts';
import { reportScript } from './report-script.ts';
import { REPORT_STYLE } from './report-style.ts';
import { rowsOf } from './rows.ts';

/** Causes beyond these are folded to a line each. Their screenshots are in the list below. */
const FULL_CAUSES = 3;
const OPEN_LINES = 10;
const SEVERITY_TONES = { critical: 'bad', major: 'warn', minor: 'quiet' } as const;
const TONES = { passed: 'good', failed: 'bad', incomplete: 'warn' } as const;

/** The whole report as one file, which belongs in the output folder: traces are linked by relative path. */
export function renderHtml(report: Report, { screenshots = {} }: { screenshots?: Screenshots } = {}): string {
  const entries = entriesOf(report);
  const { leading, standing } = causesOf(report, entries);
  const inFull = leading.slice(0, FULL_CAUSES);
  const rest = [...leading.slice(FULL_CAUSES), ...standing];
  const spent = Object.keys(report.usage.stages).length > 0;
  const [skipped, writes] = [skippedTable(report), writesTable(report)];
  const approval = approvalInWords(report, (typed) => `<${typed}>`).split(/[<>]/);
  return page({
    title: report.suite ? `${headline(report)} · ${report.suite}` : headline(report),
    tone: TONES[report.status],
    subtitle: markup`<a href="#results?show=checks">${checksInWords(report)}</a> · ${spendInWords(report.usage)}<br>${subjectInWords(report)}`,
    style: REPORT_STYLE,
    script: reportScript,
    body: [
      reasons(report, entries),
      inFull.map((cause) => causeCard(report, cause, entries, screenshots)),
      section(
        listHeading(rest, inFull.length > 0),
        rest.length > 0 && withMore(rest, OPEN_LINES, (some) => some.map((cause) => causeLine(report, cause, entries))),
      ),
      approval.length > 1 &&
        markup`<p>${approval.map((part, at) => (at % 2 ? markup`<code>${part}</code>` : part))}</p>`,
      section(
        'Figures',
        scoreboard(report),
        scoreNotes(report).length > 0 && markup`<p>${scoreNotes(report).join(' ')}</p>`,
      ),
      section('Notes', withMore([...caveats(report), ...report.gate.warnings], OPEN_LINES, list)),
      faultSection(report, entries, screenshots),
      itemList(report, rowsOf(report, entries), screenshots),
      section('Skipped checks', skipped && htmlTable(skipped)),
      section('Untested requirements and rules', withMore(untestedInWords(report), OPEN_LINES, list)),
      section('Data written to the app', writes && htmlTable(writes)),
      section('Figures in detail', list(diagnosisInWords(report)), breakdowns(report).map(htmlTable)),
      section('Cost by stage', spent && [htmlTable(costTable(report)), markup`<p class="soft">${COST_NOTE}</p>`]),
      ZOOM_DIALOG,
    ],
  });
}

function reasons(report: Report, entries: Entries): Content {
  const { first, rest } = reasonLines(report);
  const lines = (some: ReasonLine[]): Content =>
    some.map(({ label, message, refs }) => markup`<p><b>${label}.</b> ${linked(message, refs, entries)}</p>`);
  const all = withMore([...first, ...rest], first.length, lines);
  return first.length > 0 && markup`<div class="card notice ${report.status}">${all}</div>`;
}

/** The message, with a link wherever it names one of the items or checks that it is about. */
function linked(message: string, refs: ItemRef[], entries: Entries): Content {
  const byName = new Map(refs.map((ref) => [nameOf(ref), ref]));
  return message.split(/([.,:]?(?:\s|$))/).map((word) => {
    const ref = byName.get(word);
    const entry = ref?.check !== undefined && ref.item === undefined && entries.find(ref);
    return ref
      ? markup`<a href="#${entry ? entries.addressOf(entry) : address(ref.spec, ref.item)}">${word}</a>`
      : word;
  });
}

function causeCard(report: Report, cause: Cause, entries: Entries, screenshots: Screenshots): Markup {
  const { finding, title, first, waivedBy } = cause;
  const { check } = first;
  const steps = check && stepList(check);
  return markup`<section class="card cause${waivedBy && ' waived'}"${finding && markup` id="${finding.id}"`}>
<p>${tagsOf(cause)}${linksTo(first, entries)}</p>
<h2>${title}</h2>${facts(explanation(explanationOf(cause), check))}${screenshotsOf(check, screenshots)}
${memberList(cause, entries)}${commandList(commandsOf(report, cause))}
${steps && markup`<details class="more"><summary>Steps to reproduce</summary>${steps}</details>`}</section>\n`;
}

function causeLine(report: Report, cause: Cause, entries: Entries): Markup {
  const { finding, title, first } = cause;
  const { check } = first;
  return markup`<details class="card finding"${finding && markup` id="${finding.id}"`}><summary>\
<span class="what">${title}</span> <span>${tagsOf(cause)}</span></summary><div>
${facts([['Check', linksTo(first, entries)], ...explanation(explanationOf(cause), check)])}${check && stepList(check)}
${memberList(cause, entries)}${commandList(commandsOf(report, cause))}</div></details>\n`;
}

function tagsOf({ label, finding, first, others, waivedBy }: Cause): Content {
  return [
    tag(label, first.change ? 'bad' : 'quiet'),
    finding && tag(finding.severity, SEVERITY_TONES[finding.severity]),
    waivedBy && tag(`Waived by ${waivedBy}`, 'warn'),
    others.length > 0 && tag(`${others.length + 1} checks`),
  ];
}

function memberList({ first, others }: Cause, entries: Entries): Content {
  const members = [first, ...others].map((one) => markup`${linksTo(one, entries)} ${one.check?.text}`);
  return facts([['Checks', others.length > 0 && withMore(members, OPEN_LINES, list)]]);
}

/** The golden item and the check, by the names that they have in the list. */
function linksTo(failure: Failure, entries: Entries): Markup {
  const { spec, result, check } = failure;
  const toItem =
    result && markup`<a href="#${address(spec.name, result.id)}"><code>${spec.name}/${result.id}</code></a>`;
  const toCheck =
    check && markup`<a href="#${entries.addressOf(failure)}"><code>${!result && `${spec.name}/`}${check.id}</code></a>`;
  return markup`${toItem}${toItem && toCheck && ' · '}${toCheck}`;
}

function scoreboard(report: Report): Content {
  const { covered, items, blocked, tp, fp, fn } = report.metrics;
  const open = (filter: string, count: number, words: string): Content =>
    count > 0 ? markup`<a href="#results?show=${filter}">${count} ${words}</a>` : `${count} ${words}`;
  const inItems = (filter: string, count: number): Content => open(filter, count, count === 1 ? 'item' : 'items');
  const passing = report.specs.flatMap((spec) => spec.items).filter(({ predicted }) => predicted === 'pass').length;
  const parts: Partial<Record<Score['key'], Content>> = {
    mutation: report.mutation && markup`<a href="#faults">${unnoticedFaults(report).length} unnoticed</a>`,
    passing: inItems('passing', passing),
    coverage: [
      open('covered', covered, 'covered'),
      ', ',
      open('uncovered', items - covered, 'not'),
      blocked > 0 && [', ', open('no-verdict', blocked, 'with no verdict')],
    ],
    precision: [open('tp', tp, 'found'), ', ', open('fp', fp, 'false')],
    recall: [open('tp', tp, 'found'), ', ', open('fn', fn, 'missed')],
    fp: inItems('fp', fp),
    fn: inItems('fn', fn),
  };
  const cards = scoresOf(report).map(({ key, label, value, delta }) => {
    const change = delta && markup` <span class="delta soft ${delta.direction}">${delta.text}</span>`;
    return markup`<div class="card"><dt>${label}</dt><dd><b>${value}</b>${change}<p class="soft">${parts[key]}</p></dd></div>`;
  });
  return cards.length > 0 && markup`<dl class="figures">${cards}</dl>`;
}
