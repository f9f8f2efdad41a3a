import type { Report } from '../domain/report.ts';
import { deltaOf, figureOf, spendInWords } from './figures.ts';
import { checkList, FILTER_STYLE } from './html-rows.ts';
import { type Content, markup } from './markup.ts';
import { htmlTable, list, page, section } from './page.ts';
import { breakdowns, COST_NOTE, costTable, diagnosisInWords, untestedInWords } from './tables.ts';
import { caveats, checksInWords, figuresFor, grounds, headline, leanInWords, subjectInWords } from './words.ts';

export interface HtmlOptions {
  /** Data URIs, by the path in a check's `screenshot`. */
  screenshots?: Record<string, string>;
}

/** The whole report as one file, which belongs in the output folder: traces are linked by relative path. */
export function renderHtml(report: Report, { screenshots = {} }: HtmlOptions = {}): string {
  const why = grounds(report).map(({ label, message }) => markup`<p><b>${label}.</b> ${message}</p>`);
  const spent = Object.keys(report.usage.stages).length > 0;
  return page({
    title: report.suite ? `${headline(report)} · ${report.suite}` : headline(report),
    subtitle: markup`${subjectInWords(report)}<br>${checksInWords(report)} · ${spendInWords(report.usage)}`,
    style: FILTER_STYLE,
    body: [
      why.length > 0 && markup`<div class="card grounds ${report.status}">${why}</div>`,
      scoreboard(report),
      markup`<p>${leanInWords(report)}</p>`,
      list([...caveats(report), ...report.gate.warnings]),
      section('Checks', checkList(report, screenshots)),
      section('Untested requirements and rules', list(untestedInWords(report))),
      section('Figures in detail', list(diagnosisInWords(report)), breakdowns(report).map(htmlTable)),
      section('Cost by stage', spent && [htmlTable(costTable(report)), markup`<p class="soft">${COST_NOTE}</p>`]),
    ],
  });
}

function scoreboard(report: Report): Content {
  const { metrics, gate } = report;
  const cards = figuresFor(report).map((figure) => {
    const delta = gate.baseline && deltaOf(metrics, gate.baseline.metrics, figure);
    const change = delta && markup` <span class="soft ${delta.direction}">${delta.text}</span>`;
    return markup`<div class="card"><dt>${figure.label}</dt><dd><b>${figureOf(metrics, figure)}</b>${change}</dd></div>`;
  });
  return cards.length > 0 && markup`<dl class="figures">${cards}</dl>`;
}
