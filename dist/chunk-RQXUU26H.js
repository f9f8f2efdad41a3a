import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  embeddedScreenshots
} from "./chunk-A7KPSXCW.js";
import {
  address,
  causesOf,
  checksIn,
  commandsOf,
  entriesOf,
  explanationOf,
  groupBlocked,
  hasBreak,
  isEdit,
  isPossibleDefect,
  isRegression,
  isUncovered,
  keyOf,
  listHeading,
  nameOf,
  reasonLines,
  refOf,
  scoreNotes,
  scoresOf,
  titleOf,
  untestedInWords
} from "./chunk-GCIXLEA5.js";
import {
  CHANGES,
  GATED_AS,
  MATCHES,
  MISSES,
  REASONS,
  approvalInWords,
  baselineScreenshotPath,
  caveats,
  checksInWords,
  factsOf,
  headline,
  healInWords,
  hrefOf,
  present,
  purposeOf,
  reproduceCommand,
  requirementOf,
  sourceInWords,
  stepsOf,
  stoppedAt,
  subjectInWords,
  verdictOf
} from "./chunk-RZEMBORG.js";
import {
  faultInWords,
  faultTable,
  mutationInWords,
  unnoticedFaults
} from "./chunk-MMEK2RTY.js";
import {
  choices,
  facts,
  htmlTable,
  list,
  mark,
  markup,
  page,
  section,
  tag,
  withMore
} from "./chunk-DFDGRHK3.js";
import {
  bullets,
  code,
  folded,
  link,
  paragraphs,
  table,
  text
} from "./chunk-VNM6BUA6.js";
import {
  printableLine
} from "./chunk-P6G72H5K.js";
import {
  FIGURES,
  count,
  duration,
  figureOf,
  isChecklist,
  itemsNotRun,
  money,
  percent,
  sparkline,
  spendInWords
} from "./chunk-NXFSFSIW.js";
import {
  OUTPUTS,
  PREVIOUS,
  checkOutDir
} from "./chunk-KV2YGACI.js";
import {
  readReport
} from "./chunk-AH7INSLT.js";
import {
  failureOf
} from "./chunk-3E7CSDGW.js";
import {
  exists,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  plural
} from "./chunk-UPM3GFFS.js";

// src/pipeline/outputs.ts
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";

// src/reporters/comment/entries.ts
var MAX_COMMAND_LENGTH = 400;
function causeBlock(report, cause, budget, reportUrl) {
  const { title, first } = cause;
  const lines = [
    tagLine(cause, budget),
    ...labelled(explanationOf(cause), budget),
    screenshotLine(first.check?.screenshot, reportUrl),
    ...commands(commandsOf(report, cause))
  ];
  return paragraphs(
    `#### ${budget.text(title)}`,
    joined(lines),
    stepsFold(first.check, budget),
    checksFold(cause, budget)
  );
}
function causeEntry(cause, budget) {
  const { first, title } = cause;
  const evidence = paragraphs(
    joined(labelled(explanationOf(cause), budget)),
    first.check && first.check.verdict !== "pass" && budget.steps(first.check).join("\n"),
    cause.others.length > 0 && "*Checks:*",
    checkList(cause, budget)
  );
  return listItem([budget.text(title), tagLine(cause, budget)], evidence && folded("Details", evidence));
}
function tagLine({ label, finding, first, others, waivedBy }, budget) {
  const name = code(nameOf(refOf(first)).slice(0, budget.limits.characters));
  const size = others.length > 0 && `${others.length + 1} checks`;
  return [`**${label}${waivedBy ? ", waived" : ""}**`, finding?.severity, name, size].filter(Boolean).join(" \xB7 ");
}
function blockedEntry(cause, budget) {
  const { first, others, title } = cause;
  const heading2 = others.length > 0 ? `${budget.text(title)} (${others.length + 1} checks)` : titled(first, budget);
  const facts2 = explanationOf(cause).filter(([, value]) => value !== title);
  return listItem([heading2, ...labelled(facts2, budget)], checksFold(cause, budget) || stepsFold(first.check, budget));
}
function screenshotLine(path, reportUrl) {
  const href = hrefOf(path);
  if (!path || !href || path.length > MAX_COMMAND_LENGTH) return void 0;
  const target = reportUrl ? `${code(path)} in ${link("the artifact of this run", reportUrl)}` : `[open it](<${href}>)`;
  return `*Screenshot:* ${target}`;
}
function checksFold(cause, budget) {
  const list2 = checkList(cause, budget);
  return list2 && folded(`The ${cause.others.length + 1} checks`, list2);
}
function checkList({ first, others }, budget) {
  if (others.length === 0) return "";
  const seenIn = ({ check }) => check && (failureOf(check)?.seen ?? check.observed);
  const line = (one) => {
    const own2 = present([["Seen", seenIn(one) !== seenIn(first) && seenIn(one)]]);
    return joined([
      named(`${one.spec.name}/${one.check?.id}`, one.check?.text ?? titleOf(one), budget),
      ...labelled(own2, budget)
    ]);
  };
  return budget.list([first, ...others], line, budget.limits.changes);
}
function stepsFold(check, budget) {
  const lines = check && check.verdict !== "pass" ? budget.steps(check) : [];
  return lines.length > 0 ? folded(`${plural(lines.length, "step")} to reproduce`, lines.join("\n")) : "";
}
function changeEntry(change, budget) {
  const { kind, message, before, after, command } = change;
  const edit = present([
    ["Was", isEdit(change) && before],
    ["Now", isEdit(change) && after]
  ]);
  return joined([
    `${kind === "golden-edit" ? "" : `**${CHANGES[kind]}** \xB7 `}${named(nameOf(change), message, budget)}`,
    ...labelled(edit, budget),
    ...commands(present([[purposeOf(change), command]]))
  ]);
}
function healEntry(entry, budget) {
  const heals = budget.take(entry.check?.heals ?? [], budget.limits.changes).map(healInWords);
  return joined([titled(entry, budget), ...heals.map(budget.text)]);
}
function itemEntry(entry, budget) {
  const { item, result, check } = entry;
  const miss = result?.miss ? ` (${MISSES[result.miss]})` : "";
  const facts2 = present([["Note", item?.note], ...check ? factsOf(check) : []]);
  return listItem([`${titled(entry, budget)}${miss}`, ...labelled(facts2, budget)], stepsFold(check, budget));
}
function titled(entry, budget) {
  return named(nameOf(refOf(entry)), titleOf(entry), budget);
}
function named(name, words, budget) {
  return `${code(name.slice(0, budget.limits.characters))} ${budget.text(words)}`;
}
function labelled(facts2, budget) {
  return facts2.map(([label, value]) => `*${label}:* ${budget.text(value)}`);
}
function commands(facts2) {
  return facts2.flatMap(
    ([label, command]) => command.length > MAX_COMMAND_LENGTH ? [] : `*${label}:* ${code(command)}`
  );
}
function joined(lines) {
  return lines.filter(Boolean).join("<br>");
}
function listItem(lines, block) {
  return block ? `${joined(lines)}
${block.replace(/^(?=.)/gm, "  ")}` : joined(lines);
}

// src/reporters/tables.ts
function breakdowns(report) {
  const { diagnosis, specs } = report;
  if (itemsNotRun(report) > 0) return [];
  const groups = [
    ["Class", Object.entries(diagnosis.byClass)],
    ["Verdict", Object.entries(diagnosis.byBasis)],
    ["Spec", specs.map((spec) => [spec.name, spec.metrics])]
  ];
  return groups.map(([title, rows]) => metricsTable(title, rows, isChecklist(report) ? FIGURES.slice(0, 1) : FIGURES)).filter(({ rows }) => rows.length > 2);
}
function metricsTable(title, groups, figures) {
  const rows = groups.filter(([, metrics]) => metrics.items > 0).map(([name, metrics]) => [name, count(metrics.items), ...figures.map((figure) => figureOf(metrics, figure))]);
  return { rows: [[title, "Items", ...figures.map(({ short }) => short)], ...rows], words: 1 };
}
function diagnosisInWords(report) {
  const { metrics, benchmark, diagnosis } = report;
  if (metrics.items === 0 || itemsNotRun(report) > 0) return [];
  const covered = `${metrics.covered} of ${metrics.items} golden items are covered`;
  if (isChecklist(report)) return [`${covered}.`];
  const misses = Object.entries(MISSES).map(([miss, words]) => `${diagnosis.misses[miss]} ${words}`);
  return [
    `${covered}, and ${metrics.blocked} blocked. TP ${metrics.tp}, FP ${metrics.fp}, FN ${metrics.fn}, TN ${metrics.tn}.`,
    metrics.fn > 0 && `Missed defects: ${misses.join(", ")}.`,
    metrics.unmatchedFails > 0 && `Precision is ${percent(diagnosis.strictPrecision)} if the Fails that match no item count as false alarms.`,
    diagnosis.alwaysFailF1 !== null && metrics.tp + metrics.fn > 0 && `Failing every check would score F1 ${percent(diagnosis.alwaysFailF1)}.`,
    `WebTestBench's way (the mean over specs): Coverage ${percent(benchmark.coverage)}, Precision ${percent(benchmark.precision)}, Recall ${percent(benchmark.recall)}, F1 ${percent(benchmark.f1)}.`
  ].filter((line) => line !== false);
}
var COST_NOTE = "A stage\u2019s time is summed over checks that ran side by side. The total is wall time.";
function costTable({ usage }) {
  const priced = usage.cost !== void 0;
  const row = ([stage, spend]) => [
    stage,
    ...[spend.modelCalls, spend.promptTokens, spend.cachedTokens, spend.completionTokens].map(count),
    duration(spend.seconds),
    ...priced ? [money(spend.cost)] : []
  ];
  const header = ["Stage", "Calls", "Prompt tokens", "Of which cached", "Completion tokens", "Time"];
  return {
    rows: [priced ? [...header, "Cost"] : header, ...Object.entries(usage.stages).map(row), row(["total", usage])],
    words: 1
  };
}
function writesTable({ specs }) {
  const rows = specs.flatMap(
    ({ name, writes = [] }) => writes.map(({ request, by, count: times }) => [request, name, `${by}s`, count(times)])
  );
  return rows.length > 0 ? { rows: [["Request", "Spec", "Sent by", "Times"], ...rows], words: 3 } : void 0;
}
function skippedTable({ specs }) {
  const rows = specs.flatMap(
    ({ name, skipped = [] }) => skipped.map(({ id, text: text2, why }) => [`${name}/${id}`, text2, why])
  );
  return rows.length > 0 ? { rows: [["Skipped check", "What", "Why"], ...rows], words: 3 } : void 0;
}

// src/reporters/comment/folds.ts
function problemsFold(report, { items, checks }, causes, budget) {
  const shown = checksIn(causes);
  const unshown = (entries) => entries.filter(({ check }) => !check || !shown.has(check));
  const byItem = (entries) => budget.list(entries, (entry) => itemEntry(entry, budget));
  const byReason = (entries) => budget.list(groupBlocked(entries), (one) => blockedEntry(one, budget));
  const inCell2 = (cell) => items.filter(({ result }) => result?.cell === cell);
  const uncovered = items.filter((entry) => isUncovered(entry) && entry.result?.cell !== "fn" && !isChecklist(report));
  const groups = [
    { noun: "false alarm", entries: inCell2("fp"), render: byItem },
    { noun: "missed defect", entries: inCell2("fn"), render: byItem },
    { noun: "blocked check", entries: checks.filter(({ check }) => check.verdict === "blocked"), render: byReason },
    { noun: "uncovered golden item", entries: uncovered, render: byItem }
  ].filter(({ entries }) => unshown(entries).length > 0);
  if (groups.length === 0) return "";
  const lists = groups.map(({ noun, entries, render }) => {
    const above = entries.length - unshown(entries).length;
    const title = `${noun.charAt(0).toUpperCase()}${noun.slice(1)}s${above > 0 ? `, besides the ${above} above` : ""}`;
    return part(title, render(unshown(entries)));
  });
  return folded(groups.map(({ noun, entries }) => plural(entries.length, noun)).join(", "), paragraphs(...lists));
}
function mutationSection(report, budget) {
  const faults = faultTable(report);
  const fold = faults && folded(plural(faults.rows.length - 1, "unnoticed fault"), fitted(faults, budget));
  return report.mutation ? paragraphs("#### Injected faults", text(mutationInWords(report)), fold) : "";
}
function writesFold(report, budget) {
  const writes = writesTable(report);
  return writes ? folded("Data written to the app", fitted(writes, budget)) : "";
}
function checksFold2(report, { checks }, budget) {
  const untested = part("Untested requirements and rules", budget.list(untestedInWords(report), budget.text));
  const skipped = skippedTable(report);
  const body = paragraphs(
    checks.length > 0 && fitted(checksTable(checks), budget),
    skipped && fitted(skipped, budget),
    untested
  );
  return body && folded(untested ? "All checks, and what went untested" : "All checks", body);
}
function figuresFold(report, budget) {
  const spent = Object.keys(report.usage.stages).length > 0;
  const body = paragraphs(
    bullets(diagnosisInWords(report).map(text)),
    ...breakdowns(report).map((one) => fitted(one, budget)),
    spent && part("Cost by stage", paragraphs(table(costTable(report)), COST_NOTE))
  );
  return body && folded(spent ? "Figures and cost in detail" : "Figures in detail", body);
}
function part(title, body) {
  return body && `**${title}**

${body}`;
}
function fitted({ rows: [header = [], ...rows], words }, budget) {
  const shown = budget.take(rows);
  const more = rows.length > shown.length && `\u2026 and ${rows.length - shown.length} more`;
  return paragraphs(table({ rows: [header, ...shown], words }, budget.text), more);
}
function checksTable(checks) {
  const replayed = ({ check }) => Number(check?.origin === "replayed");
  const rows = checks.toSorted((a, b) => replayed(a) - replayed(b)).map(({ spec, item, check }) => [
    `${spec.name}/${check.id}`,
    check.text,
    verdictOf(check),
    item && check.match ? `${item.id} (${MATCHES[check.match]})` : "",
    [check.origin, check.why ?? check.notRun].filter(Boolean).join(": "),
    check.source ? sourceInWords(check.source) : ""
  ]);
  const header = ["Check", "What", "Verdict", "Golden", "Run", "Source"];
  const used = header.map((_, column) => rows.some((row) => row[column]));
  return { rows: [header, ...rows].map((row) => row.filter((_, column) => used[column])), words: header.length };
}

// src/reporters/comment/truncate.ts
var LIMITS = [
  { changes: 100, others: 100, characters: 1e3, steps: 40 },
  { changes: 100, others: 30, characters: 300, steps: 15 },
  { changes: 50, others: 10, characters: 300, steps: 15 },
  { changes: 20, others: 10, characters: 200, steps: 10 },
  { changes: 10, others: 3, characters: 160, steps: 0 },
  { changes: 3, others: 1, characters: 120, steps: 0 }
];
var Budget = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  dropped = 0;
  shortened = false;
  /** Untrusted text as Markdown. */
  text = (value) => {
    this.shortened ||= value.length > this.limits.characters;
    return text(clip(value, this.limits.characters));
  };
  take(entries, most = this.limits.others) {
    this.dropped += Math.max(0, entries.length - most);
    return entries.slice(0, most);
  }
  list(entries, render, most = this.limits.others) {
    const lines = this.take(entries, most).map((entry) => render(entry));
    return bullets(entries.length > most ? [...lines, `\u2026 and ${entries.length - most} more`] : lines);
  }
  /** All of a check's steps or none, since half of them would reproduce nothing. */
  steps(check) {
    const steps = stepsOf(check);
    const fit = steps.length <= this.limits.steps;
    this.shortened ||= !fit;
    return (fit ? steps : []).map(({ text: text2, state }, index) => {
      const words = this.text(text2);
      if (state === "failed" || state === "blocked") return `${index + 1}. \u274C **${state}:** ${words}`;
      return `${index + 1}. ${state === "not run" ? "*not run:* " : ""}${words}`;
    });
  }
};

// src/reporters/comment/comment.ts
var DEFAULT_MAX_LENGTH = 65e3;
var SPARKLINE_POINTS = 8;
var OPEN_ENTRIES = 5;
var OPEN_ABOVE_FIGURES = 3;
var ICONS = { passed: "\u2705", failed: "\u274C", incomplete: "\u26A0\uFE0F" };
function renderComment(report, options = {}) {
  const { maxLength = DEFAULT_MAX_LENGTH } = options;
  const entries = entriesOf(report);
  const causes = causesOf(report, entries);
  for (const limits of LIMITS) {
    const comment = renderWithin(new Budget(limits), report, entries, causes, options);
    if (comment.length <= maxLength) return comment;
  }
  const left = `The reasons and all details are left out to fit. ${whereTheRestIs(options)}`;
  return clip(`${paragraphs(heading(report), scoreboard(report, []), left)}
`, maxLength);
}
function renderWithin(budget, report, entries, causes, options) {
  const { trend = [], notes = [], reportUrl } = options;
  const changes = entries.changes.filter(({ change, entry }) => !entry || !isRegression(change)).map(({ change }) => change);
  const edits = changes.filter(({ kind }) => kind === "golden-edit");
  const others = changes.filter(({ kind }) => kind !== "golden-edit");
  const healed = entries.checks.filter(({ check }) => check.heals?.length);
  const lacking = isChecklist(report) ? entries.items.filter(isUncovered) : [];
  const remarks = [...notes, ...caveats(report), ...report.gate.warnings];
  const figures = scoreboard(report, trend);
  const body = paragraphs(
    heading(report),
    reasons(report, budget),
    findings(report, causes, budget, reportUrl),
    section2("Golden edits", edits, changeEntry, budget, OPEN_ABOVE_FIGURES),
    approvalInWords(report, code),
    causes.leading.length + causes.standing.length + edits.length > 0 && figures && "#### Figures",
    figures,
    text(scoreNotes(report).join(" ")),
    budget.list(remarks, budget.text, budget.limits.changes).replace(/^- /gm, remarks.length > 1 ? "> - " : "> "),
    section2(causes.leading.length > 0 ? "What else changed" : "What changed", others, changeEntry, budget),
    mutationSection(report, budget),
    section2("Healed", healed, healEntry, budget),
    section2("Uncovered golden items", lacking, itemEntry, budget),
    problemsFold(report, entries, causes, budget),
    checksFold2(report, entries, budget),
    writesFold(report, budget),
    figuresFold(report, budget)
  );
  return `${paragraphs(body, omissions(budget, options), footer(report, options))}
`;
}
function heading(report) {
  const suite2 = report.suite ? ` \xB7 ${code(clip(report.suite, 100))}` : "";
  return `### ${ICONS[report.status]} ${headline(report)}${suite2}`;
}
function reasons(report, budget) {
  const { first, rest } = reasonLines(report);
  const line = ({ label, message }) => `**${label}.** ${budget.text(message)}`;
  return paragraphs(
    ...first.map(line),
    rest.length > 0 && folded(plural(rest.length, "more reason"), budget.list(rest, line))
  );
}
function findings(report, { leading, standing }, budget, reportUrl) {
  const inFull = leading.slice(0, OPEN_ABOVE_FIGURES);
  const rest = [...leading.slice(OPEN_ABOVE_FIGURES), ...standing];
  const title = listHeading(rest, inFull.length > 0);
  const line = (cause) => causeEntry(cause, budget);
  const list2 = report.gate.baseline ? rest.length > 0 && folded(title, budget.list(rest, line, budget.limits.changes - inFull.length)) : section2(title, rest, causeEntry, budget);
  return paragraphs(...inFull.map((cause) => causeBlock(report, cause, budget, reportUrl)), list2);
}
function scoreboard(report, trend) {
  const scores = scoresOf(report);
  if (scores.length === 0) return "";
  const changes = scores.map(({ delta }) => delta?.direction === "worse" ? `**${delta.text}**` : delta?.text ?? "");
  const series = seriesOf(report, trend);
  const spark = ({ key }) => {
    if (key === "passing") return "";
    const values = series.map((point) => key === "mutation" ? point.mutationScore ?? null : point.metrics[key]);
    return code(sparkline(values, key !== "fp" && key !== "fn"));
  };
  const rows = [
    ["", ...scores.map(({ label }) => label)],
    ["Now", ...scores.map(({ value }) => `**${value}**`)],
    changes.some(Boolean) && ["Change", ...changes],
    series.length > 1 && ["Trend", ...scores.map(spark)]
  ];
  return table({ rows: rows.filter((row) => row !== false), words: 1 }, (cell) => cell);
}
function seriesOf(report, trend) {
  const { incomplete, scope, mode, commit, metrics } = report;
  const isPartial = incomplete.length > 0 || Object.values(scope).some(Boolean);
  if (isPartial || mode === "oracle" || isChecklist(report) || hasBreak(report)) return [];
  const earlier = trend.filter((point) => point.commit !== commit);
  return [...earlier, { metrics, mutationScore: report.mutation?.score }].slice(-SPARKLINE_POINTS);
}
function section2(title, entries, render, budget, most = OPEN_ENTRIES) {
  if (entries.length === 0) return "";
  const open = Math.min(most, budget.limits.changes);
  const rest = entries.slice(open);
  const line = (entry) => render(entry, budget);
  return paragraphs(
    `#### ${title}`,
    bullets(entries.slice(0, open).map(line)),
    rest.length > 0 && folded(`${rest.length} more`, budget.list(rest, line, budget.limits.changes - open))
  );
}
function omissions({ dropped, shortened }, options) {
  const cuts = [
    dropped > 0 && `${plural(dropped, "entry is", "entries are")} left out`,
    shortened && "long texts are cut"
  ].filter(Boolean);
  return cuts.length > 0 ? `To fit this comment, ${cuts.join(", and ")}. ${whereTheRestIs(options)}` : "";
}
function whereTheRestIs({ reportUrl }) {
  return `Everything is in ${reportUrl ? link("the full report", reportUrl) : "`index.html` and `report.json`"}.`;
}
function footer(report, { reportUrl }) {
  const lines = [`${checksInWords(report)} \xB7 ${spendInWords(report.usage)}`, subjectInWords(report)];
  const small = lines.map((line) => `<sub>${text(clip(line, 500))}</sub>`).join("<br>");
  return reportUrl ? `${link("Full report", reportUrl)}<br>${small}` : small;
}

// src/reporters/html/evidence.ts
var ZOOM_DIALOG = markup`<dialog aria-label="Screenshot at full size"><p><span></span><button type="button">Close</button></p>
<div tabindex="0" role="group" aria-label="Screenshot"></div></dialog>`;
function explanation(pairs, check) {
  return pairs.map(([label, value]) => {
    const isTinted = check?.verdict === "fail" && (label === "Expected" || label === "Seen");
    return [label, isTinted ? markup`<span class="${label.toLowerCase()}">${value}</span>` : value];
  });
}
function commandList(commands2) {
  return facts(
    commands2.map(([label, command]) => [
      label,
      markup`<code>${command}</code><button type="button" class="copy">Copy</button>`
    ])
  );
}
function screenshotsOf(check, screenshots) {
  if (!check?.screenshot) return void 0;
  const baseline = baselineScreenshotPath(check.screenshot);
  const [step, steps] = [stoppedAt(check), check.steps?.length];
  const own2 = `This run, ${step ? `at step ${step}` : "when the check ended"}`;
  const before = `The baseline, which passed, ${step && step === steps ? "at the same step" : "after the last step"}`;
  return markup`<div class="shots">${screenshotFigure(check.screenshot, own2, screenshots)}${Object.hasOwn(screenshots, baseline) && screenshotFigure(baseline, before, screenshots)}</div>`;
}
function screenshotFigure(path, caption, screenshots) {
  const image = String(screenshots[path]);
  const href = hrefOf(path);
  if (!/^data:image\/(png|jpeg|webp);base64,/.test(image)) {
    return href && markup`<p>${caption}: <a href="${href}">open the screenshot</a></p>`;
  }
  return markup`<figure><figcaption>${caption}</figcaption><button type="button" class="zoom" title="Enlarge">\
<img loading="lazy" alt="Screenshot. ${caption}" src="${image}"></button></figure>`;
}
var STEP_TONES = { done: "good", failed: "bad", blocked: "warn", "not run": "quiet" };
function stepList(check) {
  const { outcome } = check;
  const held = new Map(outcome?.status === "passed" ? outcome.held.map(({ step, seen }) => [step, seen]) : []);
  const steps = stepsOf(check).map(({ text: text2, state }, index) => {
    if (!state) return markup`<li>${text2}</li>`;
    const seen = held.has(index + 1) && markup` <span class="soft">(${held.get(index + 1)})</span>`;
    const word = state !== "done" && markup`<small>${state}</small>`;
    return markup`<li data-state="${state}">${mark(STEP_TONES[state])}<span>${text2}${seen}</span>${word}</li>`;
  });
  return steps.length > 0 && markup`<ol class="steps" aria-label="Steps">${steps}</ol>`;
}
function traceLink({ trace }) {
  const href = hrefOf(trace);
  return href && markup`<a href="${href}" download>${trace}</a> · open it with <code>npx playwright show-trace</code>`;
}

// src/reporters/html/faults.ts
var OPEN_FAULTS = 10;
function faultSection(report, entries, screenshots) {
  const rows = unnoticedFaults(report).map((fault) => {
    const { id, spec, status, page: page2, checks, screenshot } = fault;
    const closest = checks.flatMap((check) => {
      const entry = entries.find({ spec, check });
      return entry?.check ? markup`<a href="#${entries.addressOf(entry)}"><code>${check}</code></a> ${entry.check.text}` : [];
    });
    return markup`<details class="card check" id="${address(spec, "fault", id)}"><summary>\
<span class="what">${faultInWords(fault)} ${tag(status, status === "survived" ? "warn" : "quiet")}</span></summary><div>
${facts([
      ["Page", page2],
      ["Closest checks", list(closest)]
    ])}
${screenshot && screenshotFigure(screenshot, "The app with this fault", screenshots)}</div></details>\n`;
  });
  const words = mutationInWords(report);
  return words && markup`<section id="faults"><h2>Injected faults</h2><p>${words}</p>${withMore(rows, OPEN_FAULTS, (some) => some)}</section>`;
}

// src/reporters/html/rows.ts
var inCell = (cell) => ({ result }) => result?.cell === cell;
var ITEM_FILTERS = {
  items: { label: "All items", shows: ({ result }) => result !== void 0 },
  gate: { label: "Fail the gate", shows: ({ failsGate }) => failsGate === true },
  changed: { label: "Changed", shows: (row) => row.result !== void 0 && changesIn(row).length > 0 },
  fp: { label: "False alarms (FP)", shows: inCell("fp") },
  fn: { label: "Missed defects (FN)", shows: inCell("fn") },
  tp: { label: "Found defects (TP)", shows: inCell("tp") },
  passing: { label: "Pass", shows: ({ result }) => result?.predicted === "pass" },
  covered: { label: "Covered", shows: ({ result }) => result?.covered === true },
  uncovered: { label: "Not covered", shows: isUncovered },
  "no-verdict": { label: "No verdict", shows: ({ result }) => result?.predicted === "blocked" },
  unmeasured: { label: "Not measured", shows: ({ result }) => result?.notRun === true }
};
var own = (shows) => (row) => !row.isBaselineReplay && Boolean(shows(row.check));
var withVerdict = (verdict) => own((check) => verdictOf(check) === verdict);
var CHECK_FILTERS = {
  checks: { label: "All checks", shows: own(() => true) },
  fail: { label: "Failed", shows: withVerdict("fail") },
  blocked: { label: "Blocked", shows: withVerdict("blocked") },
  "not-run": { label: "Not run", shows: withVerdict("not run") },
  pass: { label: "Passed", shows: withVerdict("pass") },
  new: { label: "Possible new defects", shows: isPossibleDefect },
  healed: { label: "Healed", shows: own(({ heals }) => heals?.length) },
  flaky: { label: "Flaky", shows: own(({ flaky }) => flaky) },
  written: { label: "Written", shows: own(({ origin }) => origin === "written") },
  replays: { label: "Baseline recordings", shows: ({ isBaselineReplay }) => isBaselineReplay === true }
};
function filtersOf(filters, row) {
  return Object.keys(filters).filter((key) => filters[key]?.shows(row)).join(" ");
}
function changesIn({ changes, checks }) {
  return [...changes, ...checks.flatMap((row) => row.changes)];
}
function rowsOf(report, entries) {
  const reasons3 = report.gate.reasons.flatMap(({ refs = [] }) => refs);
  const failing = new Set(reasons3.map(({ spec, item }) => keyOf(void 0, { spec, item })));
  const rows = /* @__PURE__ */ new Map();
  const checkRows = /* @__PURE__ */ new Map();
  function rowFor(spec, item, known = {}) {
    const at = address(spec, item);
    const failsGate = known.result && failing.has(keyOf(void 0, { spec, item }));
    const row = rows.get(at) ?? {
      ...known,
      name: nameOf({ spec, item }),
      address: at,
      changes: [],
      checks: [],
      failsGate
    };
    rows.set(at, row);
    return row;
  }
  function addCheck(entry) {
    const row = { ...entry, address: entries.addressOf(entry), changes: [] };
    checkRows.set(entry.check, row);
    rowFor(entry.spec.name, entry.result?.id, { spec: entry.spec }).checks.push(row);
  }
  for (const entry of entries.items) rowFor(entry.spec.name, entry.result?.id, entry);
  for (const entry of entries.checks) addCheck(entry);
  for (const entry of baselineReplays(entries)) addCheck(entry);
  for (const { change, entry } of entries.changes) {
    const ofCheck = change.check === void 0 ? void 0 : checkRows.get(entry?.check);
    (ofCheck ?? rowFor(change.spec, change.item, { spec: entry?.spec })).changes.push(change);
  }
  for (const { checks } of rows.values()) checks.sort((a, b) => checkRank(a) - checkRank(b));
  const ranked = [...rows.values()].map((row) => ({ row, rank: itemRank(row) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
}
function baselineReplays({ specs, changes, checks }) {
  const places = new Map([
    ...checks.map((entry) => [address(entry.spec.name, entry.check.id), entry]),
    ...changes.map(({ change, entry }) => [address(change.spec, change.check), entry])
  ]);
  return specs.flatMap(
    (spec) => (spec.witnesses ?? []).map((check) => ({
      ...places.get(address(spec.name, check.id)),
      spec,
      check,
      isBaselineReplay: true
    }))
  );
}
var firstOf = (...conditions) => [...conditions, true].findIndex(Boolean);
function checkRank({ check, changes }) {
  const { verdict, verdicts } = check;
  return firstOf(
    verdict === "fail" && changes.length,
    verdict === "fail",
    verdicts?.includes("fail"),
    verdict !== "pass",
    changes.length
  );
}
function itemRank(row) {
  const { result, checks, failsGate } = row;
  const changes = changesIn(row);
  return firstOf(
    failsGate || changes.some(({ kind }) => kind === "app-broke"),
    changes.length > 0 || checks.some(({ check }) => check.heals?.length),
    result?.cell === "fp" || checks.some(isPossibleDefect),
    checks.some(({ check }) => check.verdict === "blocked" || check.notRun),
    result?.cell === "fn" && result.covered,
    result?.cell === "tp",
    result?.cell === "fn",
    result?.covered,
    checks.length > 0
  );
}

// src/reporters/html/items.ts
function itemList(report, rows, screenshots) {
  if (rows.length === 0) return void 0;
  const checks = rows.flatMap((row) => row.checks);
  const always = report.metrics.items > 0 ? ["fp", "fn"] : [];
  const chips = (filters, among) => Object.entries(filters).flatMap(([value, { label, shows }]) => {
    const { length } = among.filter(shows);
    return length > 0 || always.includes(value) ? { value, label: markup`${label} <b>${length}</b>` } : [];
  });
  const [ofItems, ofChecks] = [chips(ITEM_FILTERS, rows), chips(CHECK_FILTERS, checks)];
  return markup`<section id="results"><h2>${ofItems.length > 0 ? "Golden items and their checks" : "Checks"}</h2>
<div class="tools" role="search"><div class="top">${choices("show", "Show", [{ value: "all", label: "Everything" }], "all")}
<input type="search" aria-label="Search" placeholder="Search texts, ids and steps"></div>
${ofItems.length > 0 && choices("show", "Golden items", ofItems)}
${ofChecks.length > 0 && choices("show", "Checks", ofChecks)}</div>
<p class="soft" role="status"></p>
${rows.map((row) => renderItem(report, row, screenshots))}</section>`;
}
function renderItem(report, row, screenshots) {
  const { name, address: address2, item, changes, checks } = row;
  const [status, tone] = statusOf(row);
  const ofSpec = row.spec?.golden ? "Checks that match no golden item" : "Checks of a spec that has no golden";
  const title = item?.text ?? (checks.length > 0 ? ofSpec : "No longer in the golden");
  const labels = [...new Set(changes.map(({ kind }) => CHANGES[kind]))].map((label) => tag(label));
  return markup`<article class="card item" id="${address2}" data-show="${filtersOf(ITEM_FILTERS, row)}">
<div class="head">${mark(tone)}<h3 class="what">${title} ${status && tag(status, tone)}${labels}</h3> <a href="#${address2}"><code>${name}</code></a></div>
${item?.note && markup`<p class="note soft">${item.note}</p>`}${facts([...changes.flatMap(changeFacts), ...changes.flatMap(changeCommand).map(asCode)])}
${checks.map((check) => renderCheck(report, check, status, screenshots))}</article>\n`;
}
function statusOf(row) {
  const { result, failsGate } = row;
  const kinds = changesIn(row).map(({ kind }) => kind);
  if (!result) return ["", kinds.includes("app-broke") ? "bad" : "quiet"];
  const { cell, miss, stale, predicted, covered, notRun } = result;
  if (stale === "broke" || kinds.includes("app-broke")) return [CHANGES["app-broke"], "bad"];
  if (cell === "fp") return ["False alarm", "bad"];
  if (miss) return [`Missed defect: ${MISSES[miss]}`, failsGate ? "bad" : "warn"];
  if (failsGate) return ["Fails the gate", "bad"];
  if (notRun) return ["Not measured", "quiet"];
  if (stale) return [CHANGES["app-fixed"], "good"];
  if (cell === "tp") return ["Known defect", "warn"];
  if (predicted === "blocked") return ["No verdict", "warn"];
  return covered ? ["", predicted ? "good" : "quiet"] : ["Not covered", "quiet"];
}
var VERDICT_TONES = { pass: "good", fail: "bad", blocked: "warn" };
function renderCheck(report, row, itemStatus, screenshots) {
  const { check, address: address2, changes } = row;
  const verdict = verdictOf(check);
  const failedRepeats = check.verdicts?.filter((one) => one === "fail").length ?? 0;
  const tone = failedRepeats > 0 && verdict === "pass" ? "warn" : VERDICT_TONES[verdict] ?? "quiet";
  const tags = [
    failedRepeats > 0 && tag(`Failed in ${failedRepeats} of ${check.verdicts?.length} repeats`, "bad"),
    changes.map(({ kind }) => CHANGES[kind] !== itemStatus && tag(CHANGES[kind], GATED_AS[kind] ? "bad" : "quiet")),
    row.isBaselineReplay && tag("Baseline recording"),
    Boolean(check.heals?.length) && tag("Healed"),
    isPossibleDefect(row) && tag("Possible new defect", "bad")
  ];
  const commands2 = present([["Reproduce", reproduceCommand(report, row)], ...changes.flatMap(changeCommand)]);
  return markup`<details class="check" id="${address2}" data-show="${filtersOf(CHECK_FILTERS, row)}"><summary>\
<span class="verdict ${tone}">${verdict}</span> <span class="what">${check.text} ${tags}</span> <code>${check.id}</code></summary><div>
${facts([["Requirement", requirementOf(row)], ...explanation(factsOf(check), check), ...changes.flatMap(changeFacts)])}\
${screenshotsOf(check, screenshots)}${stepList(check)}${commandList(commands2)}${facts(details(row))}</div></details>\n`;
}
function changeFacts(change) {
  return present([
    ["Change", change.message],
    ["Was", isEdit(change) && change.before],
    ["Now", isEdit(change) && change.after]
  ]);
}
function changeCommand(change) {
  return present([[purposeOf(change), change.command]]);
}
function asCode([label, command]) {
  return [label, markup`<code>${command}</code>`];
}
function details({ spec, item, check, address: address2 }) {
  const { outcome, cause, heals = [], verdicts, match } = check;
  const manner = [
    [check.origin, check.why].filter(Boolean).join(": "),
    check.basis,
    check.confirmed && "confirmed in a fresh context",
    check.flaky && "passed on the retry"
  ];
  return [
    ["A correct app", outcome?.status === "failed" && check.expected],
    ["Caused by", cause],
    ["Healed", heals.map(healInWords).join("\n")],
    ["How it ran", manner.filter(Boolean).join(" \xB7 ")],
    ["Repeats", verdicts?.map((verdict) => verdict ?? "not listed").join(", ")],
    ["Golden item", match && `${item ? `${item.id}${item.draft ? ", a draft" : ""}` : "none"} (${MATCHES[match]})`],
    ["Trace", traceLink(check)],
    ["Link", markup`<a href="#${address2}">${spec.name}/${check.id}</a>`]
  ];
}

// src/reporters/html/report-script.ts
function reportScript() {
  const all = (selector, root = document) => [
    ...root.querySelectorAll(selector)
  ];
  const [search] = all("[type=search]");
  const [status] = all("[role=status]");
  const radios = all("[name=show]");
  const items = all(".item").map((item) => ({ item, checks: all(".check", item) }));
  const openIds = () => all(".check[open]").map(({ id }) => id);
  const texts = /* @__PURE__ */ new Map();
  let address2 = "";
  function textOf(element) {
    const parts = element.matches(".item") ? element.querySelectorAll(":scope > :not(.check)") : [element];
    const text2 = texts.get(element) ?? [...parts].map((part2) => part2.textContent).join(" ").toLowerCase();
    texts.set(element, text2);
    return text2;
  }
  function filter() {
    const show = radios.find(({ checked }) => checked)?.value ?? "all";
    const words = search?.value.toLowerCase().match(/\S+/g) ?? [];
    const isIn = (element) => show === "all" || ` ${element.dataset.show} `.includes(` ${show} `);
    const lacking = (element, wanted) => wanted.filter((word) => !textOf(element).includes(word));
    let [itemCount, checkCount] = [0, 0];
    for (const { item, checks } of items) {
      const [isWhole, rest] = [isIn(item), lacking(item, words)];
      const shown = new Set(checks.filter((check) => (isWhole || isIn(check)) && lacking(check, rest).length === 0));
      for (const check of checks) check.toggleAttribute("hidden", !shown.has(check));
      item.toggleAttribute("hidden", shown.size === 0 && !(isWhole && rest.length === 0));
      if (!item.hidden && item.dataset.show?.includes("items")) itemCount++;
      checkCount += [...shown].filter((check) => check.dataset.show?.includes("checks")).length;
    }
    const counted = (count2, noun) => `${count2} ${noun}${count2 === 1 ? "" : "s"}`;
    if (status)
      status.textContent = `Showing ${counted(itemCount, "golden item")} and ${counted(checkCount, "check")}.`;
  }
  function save() {
    const view = { show: radios.find(({ checked }) => checked)?.value ?? "all", q: search?.value ?? "" };
    const query = new URLSearchParams(
      Object.entries(view).filter(([name, value]) => value && (name === "q" || value !== "all"))
    );
    history.replaceState({ open: openIds() }, "", `#${address2}${query.size > 0 ? `?${query}` : ""}`);
  }
  function restore() {
    const [id = "", query] = location.hash.slice(1).split("?");
    const view = new URLSearchParams(query);
    address2 = id;
    const chosen = radios.find(({ value }) => value === view.get("show")) ?? radios[0];
    if (chosen) chosen.checked = true;
    if (search) search.value = view.get("q") ?? "";
    filter();
    const target = document.getElementById(id);
    for (const marked of all(".target")) marked.classList.remove("target");
    if (target?.matches(".item, .check")) target.classList.add("target");
    const first = target?.matches(".item") ? target.querySelector(".check")?.id : id;
    for (const open of history.state?.open ?? [first]) {
      const row = document.getElementById(open);
      if (row instanceof HTMLDetailsElement) row.open = true;
    }
    target?.scrollIntoView();
  }
  function enlarge(button) {
    const [dialog] = all("dialog");
    const image = button.querySelector("img");
    const [caption, frame] = all("dialog span, dialog div");
    if (!dialog || !image || !caption || !frame) return;
    caption.textContent = image.alt;
    frame.replaceChildren(
      Object.assign(new Image(image.naturalWidth, image.naturalHeight), { src: image.src, alt: image.alt })
    );
    dialog.showModal();
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  }
  async function copy(button) {
    const command = button.previousElementSibling;
    if (!command) return;
    getSelection()?.selectAllChildren(command);
    await navigator.clipboard?.writeText(command.textContent).then(
      () => button.replaceChildren("Copied"),
      () => {
      }
    );
  }
  addEventListener("popstate", restore);
  all(".tools")[0]?.addEventListener("input", () => {
    address2 = "";
    filter();
    save();
  });
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const button = target.closest(".zoom, .copy");
    if (button) (button.matches(".zoom") ? enlarge : copy)(button);
    if (target.matches("dialog, dialog button")) target.closest("dialog")?.close();
    const row = target.closest(".check > summary")?.closest("details");
    if (!row) return;
    address2 = row.open ? "" : row.id;
    setTimeout(save);
  });
  restore();
}

// src/reporters/html/report-style.ts
var REPORT_STYLE = `
.cause { margin: .75rem 0; padding: .8rem 1rem; border-left: 4px solid var(--bad); }
.cause.waived { border-left-color: var(--warn); }
.cause > p:first-child { margin: 0; }
.cause h2 { margin: .25rem 0 0; }
.cause ul, .finding ul { margin: 0; white-space: normal; }
.finding { margin-top: .35rem; }
.finding > summary { display: flex; flex-wrap: wrap; gap: .15rem .6rem; align-items: baseline; padding: .45rem .9rem; }
.finding .what { flex-basis: 16rem; }
.finding > div { padding: .1rem .9rem .5rem 2.3rem; }
.expected, .seen { padding: .1rem .4rem; margin-left: -.4rem; border-radius: 4px; display: inline-block; }
.expected { background: color-mix(in srgb, var(--good) 11%, var(--card)); }
.seen { background: color-mix(in srgb, var(--bad) 11%, var(--card)); }
.copy, dialog button { margin-left: .5rem; padding: 0 .6rem; min-height: 24px; border: 1px solid var(--line);
  border-radius: 4px; background: var(--page); font-size: .8rem; }
.shots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .75rem; margin: .75rem 0; }
figure { margin: 0; max-width: 44rem; }
figcaption { color: var(--soft); font-size: .82rem; }
.zoom { display: block; width: 100%; padding: 0; border: 1px solid var(--line); border-radius: 4px; overflow: hidden;
  background: none; cursor: zoom-in; }
.zoom img { display: block; width: 100%; }
dialog { max-width: calc(100vw - 1rem); max-height: calc(100dvh - 1rem); padding: 0; border: 1px solid var(--line);
  border-radius: 8px; background: var(--card); color: inherit; }
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: #000b; }
dialog p { display: flex; justify-content: space-between; align-items: center; margin: .5rem .75rem; }
dialog button { flex: none; min-height: 2.2rem; }
dialog div { overflow: auto; }
dialog img { display: block; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(10.25rem, 1fr)); gap: .6rem; margin: .75rem 0; }
.figures > div { padding: .6rem .8rem; font-size: .82rem; }
.figures b { margin-right: .3rem; font-size: 1.45rem; font-weight: 600; }
.delta { display: inline-block; }
.figures p { margin: 0; }
.tools { display: grid; gap: .45rem; }
.tools input[type=search] { width: 100%; padding: .45rem .75rem; border: 1px solid var(--soft); border-radius: 8px;
  background: var(--card); }
.top { display: flex; gap: .35rem; align-items: center; }
.top .show { position: relative; flex: none; width: 6.65rem; padding: 0; }
.top legend { position: absolute; opacity: 0; pointer-events: none; }
.show { padding-left: 7rem; }
.show legend { float: left; width: 6.65rem; margin-left: -7rem; padding: .25rem 0; color: var(--soft); font-size: .87rem; }
.item { margin-top: .5rem; }
.item, .check { content-visibility: auto; contain-intrinsic-size: auto 2.3rem; scroll-margin-top: .75rem; }
.item { contain-intrinsic-size: auto 5rem; }
.item > .head, .check > summary { display: flex; gap: .15rem .6rem; align-items: baseline; padding: .5rem .9rem; }
.what { flex: 1 1 0; }
.item .mark { margin: 0; translate: 0 .12em; }
.head > a, summary > code { flex: none; max-width: 35%; color: var(--soft); }
.head > a { color: var(--accent); }
.card.check { margin-top: .35rem; }
.item > .note, .item > .facts { margin: -.2rem .9rem .5rem 2.5rem; font-size: .9rem; }
.check { border-top: 1px solid var(--line); }
.check > summary { padding: .35rem .9rem .35rem 1.1rem; font-size: .93rem; outline-offset: -2px; }
.check > summary:hover { background: var(--page); }
:is(.check, .finding) > summary::before { content: "\u203A" / ""; width: .8rem; flex: none; text-align: center; color: var(--soft); }
:is(.check, .finding)[open] > summary::before { rotate: 90deg; }
.check > div { padding: .1rem .9rem .5rem 2.5rem; }
.verdict { flex: none; width: 3.7rem; font-weight: 600; }
.target { outline: 2px solid var(--accent); outline-offset: -2px; }
.steps { margin: .5rem 0; padding: 0; list-style: none; counter-reset: step; font-size: .9rem; }
.steps li { display: flex; gap: .5rem; align-items: baseline; padding: .1rem .4rem; border-radius: 4px; }
.steps li::before { counter-increment: step; content: counter(step); flex: none; width: 1.5rem; text-align: right;
  color: var(--soft); }
.steps .mark { margin: 0; }
.steps [data-state="not run"] { color: var(--soft); font-style: italic; }
.steps [data-state=failed] { background: color-mix(in srgb, var(--bad) 11%, var(--card)); font-weight: 600; }
.steps [data-state=blocked] { background: color-mix(in srgb, var(--warn) 11%, var(--card)); font-weight: 600; }
.steps small { flex: none; }
@media (max-width: 40rem) {
  .cause { padding: .7rem .75rem; }
  .show { padding: 0; }
  .show legend { width: 100%; margin: 0; padding: 0; }
  .item > .head, .check > summary { flex-wrap: wrap; padding-inline: .6rem; }
  .what { flex-basis: 60%; }
  .head > a { max-width: 100%; flex-basis: 100%; padding-left: 1.6rem; line-height: 24px; }
  summary > code { display: none; }
  .item > .note, .item > .facts { margin-left: 2.2rem; }
  .verdict { width: auto; }
  :is(.check, .finding) > div { padding-inline: .6rem; }
}
`;

// src/reporters/html/report.ts
var FULL_CAUSES = 3;
var OPEN_LINES = 10;
var SEVERITY_TONES = { critical: "bad", major: "warn", minor: "quiet" };
var TONES = { passed: "good", failed: "bad", incomplete: "warn" };
function renderHtml(report, { screenshots = {} } = {}) {
  const entries = entriesOf(report);
  const { leading, standing } = causesOf(report, entries);
  const inFull = leading.slice(0, FULL_CAUSES);
  const rest = [...leading.slice(FULL_CAUSES), ...standing];
  const spent = Object.keys(report.usage.stages).length > 0;
  const [skipped, writes] = [skippedTable(report), writesTable(report)];
  const approval = approvalInWords(report, (typed) => `<${typed}>`).split(/[<>]/);
  return page({
    title: report.suite ? `${headline(report)} \xB7 ${report.suite}` : headline(report),
    tone: TONES[report.status],
    subtitle: markup`<a href="#results?show=checks">${checksInWords(report)}</a> · ${spendInWords(report.usage)}<br>${subjectInWords(report)}`,
    style: REPORT_STYLE,
    script: reportScript,
    body: [
      reasons2(report, entries),
      inFull.map((cause) => causeCard(report, cause, entries, screenshots)),
      section(
        listHeading(rest, inFull.length > 0),
        rest.length > 0 && withMore(rest, OPEN_LINES, (some) => some.map((cause) => causeLine(report, cause, entries)))
      ),
      approval.length > 1 && markup`<p>${approval.map((part2, at) => at % 2 ? markup`<code>${part2}</code>` : part2)}</p>`,
      section(
        "Figures",
        scoreboard2(report),
        scoreNotes(report).length > 0 && markup`<p>${scoreNotes(report).join(" ")}</p>`
      ),
      section("Notes", withMore([...caveats(report), ...report.gate.warnings], OPEN_LINES, list)),
      faultSection(report, entries, screenshots),
      itemList(report, rowsOf(report, entries), screenshots),
      section("Skipped checks", skipped && htmlTable(skipped)),
      section("Untested requirements and rules", withMore(untestedInWords(report), OPEN_LINES, list)),
      section("Data written to the app", writes && htmlTable(writes)),
      section("Figures in detail", list(diagnosisInWords(report)), breakdowns(report).map(htmlTable)),
      section("Cost by stage", spent && [htmlTable(costTable(report)), markup`<p class="soft">${COST_NOTE}</p>`]),
      ZOOM_DIALOG
    ]
  });
}
function reasons2(report, entries) {
  const { first, rest } = reasonLines(report);
  const lines = (some) => some.map(({ label, message, refs }) => markup`<p><b>${label}.</b> ${linked(message, refs, entries)}</p>`);
  const all = withMore([...first, ...rest], first.length, lines);
  return first.length > 0 && markup`<div class="card notice ${report.status}">${all}</div>`;
}
function linked(message, refs, entries) {
  const byName = new Map(refs.map((ref) => [nameOf(ref), ref]));
  return message.split(/([.,:]?(?:\s|$))/).map((word) => {
    const ref = byName.get(word);
    const entry = ref?.check !== void 0 && ref.item === void 0 && entries.find(ref);
    return ref ? markup`<a href="#${entry ? entries.addressOf(entry) : address(ref.spec, ref.item)}">${word}</a>` : word;
  });
}
function causeCard(report, cause, entries, screenshots) {
  const { finding, title, first, waivedBy } = cause;
  const { check } = first;
  const steps = check && stepList(check);
  return markup`<section class="card cause${waivedBy && " waived"}"${finding && markup` id="${finding.id}"`}>
<p>${tagsOf(cause)}${linksTo(first, entries)}</p>
<h2>${title}</h2>${facts(explanation(explanationOf(cause), check))}${screenshotsOf(check, screenshots)}
${memberList(cause, entries)}${commandList(commandsOf(report, cause))}
${steps && markup`<details class="more"><summary>Steps to reproduce</summary>${steps}</details>`}</section>\n`;
}
function causeLine(report, cause, entries) {
  const { finding, title, first } = cause;
  const { check } = first;
  return markup`<details class="card finding"${finding && markup` id="${finding.id}"`}><summary>\
<span class="what">${title}</span> <span>${tagsOf(cause)}</span></summary><div>
${facts([["Check", linksTo(first, entries)], ...explanation(explanationOf(cause), check)])}${check && stepList(check)}
${memberList(cause, entries)}${commandList(commandsOf(report, cause))}</div></details>\n`;
}
function tagsOf({ label, finding, first, others, waivedBy }) {
  return [
    tag(label, first.change ? "bad" : "quiet"),
    finding && tag(finding.severity, SEVERITY_TONES[finding.severity]),
    waivedBy && tag(`Waived by ${waivedBy}`, "warn"),
    others.length > 0 && tag(`${others.length + 1} checks`)
  ];
}
function memberList({ first, others }, entries) {
  const members = [first, ...others].map((one) => markup`${linksTo(one, entries)} ${one.check?.text}`);
  return facts([["Checks", others.length > 0 && withMore(members, OPEN_LINES, list)]]);
}
function linksTo(failure, entries) {
  const { spec, result, check } = failure;
  const toItem = result && markup`<a href="#${address(spec.name, result.id)}"><code>${spec.name}/${result.id}</code></a>`;
  const toCheck = check && markup`<a href="#${entries.addressOf(failure)}"><code>${!result && `${spec.name}/`}${check.id}</code></a>`;
  return markup`${toItem}${toItem && toCheck && " \xB7 "}${toCheck}`;
}
function scoreboard2(report) {
  const { covered, items, blocked, tp, fp, fn } = report.metrics;
  const open = (filter, count2, words) => count2 > 0 ? markup`<a href="#results?show=${filter}">${count2} ${words}</a>` : `${count2} ${words}`;
  const inItems = (filter, count2) => open(filter, count2, count2 === 1 ? "item" : "items");
  const passing = report.specs.flatMap((spec) => spec.items).filter(({ predicted }) => predicted === "pass").length;
  const parts = {
    mutation: report.mutation && markup`<a href="#faults">${unnoticedFaults(report).length} unnoticed</a>`,
    passing: inItems("passing", passing),
    coverage: [
      open("covered", covered, "covered"),
      ", ",
      open("uncovered", items - covered, "not"),
      blocked > 0 && [", ", open("no-verdict", blocked, "with no verdict")]
    ],
    precision: [open("tp", tp, "found"), ", ", open("fp", fp, "false")],
    recall: [open("tp", tp, "found"), ", ", open("fn", fn, "missed")],
    fp: inItems("fp", fp),
    fn: inItems("fn", fn)
  };
  const cards = scoresOf(report).map(({ key, label, value, delta }) => {
    const change = delta && markup` <span class="delta soft ${delta.direction}">${delta.text}</span>`;
    return markup`<div class="card"><dt>${label}</dt><dd><b>${value}</b>${change}<p class="soft">${parts[key]}</p></dd></div>`;
  });
  return cards.length > 0 && markup`<dl class="figures">${cards}</dl>`;
}

// src/reporters/junit.ts
function renderJunit(report) {
  const suites = [
    ["Specgate gate", gateCases(report)],
    ...report.specs.map((spec) => [spec.name, specCases(spec)])
  ];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${report.suite ?? "Specgate"}" ${totals(suites.flatMap(([, cases]) => cases))} time="${report.usage.seconds}">
${suites.map(([name, cases]) => suite(name, cases))}</testsuites>
`.source;
}
function gateCases(report) {
  const tag2 = report.status === "failed" ? "failure" : "skipped";
  const cases = [
    ...report.gate.reasons.map(
      ({ kind, message }) => ({ name: REASONS[kind].label, outcome: { tag: tag2, message, type: kind } })
    ),
    ...report.incomplete.map(
      (message) => ({ name: "Incomplete", outcome: { tag: "error", message, type: "incomplete" } })
    )
  ];
  return cases.length > 0 ? cases : [{ name: headline(report) }];
}
function specCases({ checks, golden, notRun, skipped = [] }) {
  const known = new Set(golden?.items.filter((item) => item.verdict === "fail" && !item.draft).map((item) => item.id));
  const cases = checks.map((check) => ({
    name: `${check.id} ${check.text}`,
    outcome: outcomeOf(check, check.golden !== null && known.has(check.golden))
  }));
  for (const { id, text: text2, why } of skipped)
    cases.push({ name: `${id} ${text2}`, outcome: { tag: "skipped", message: why } });
  return notRun ? [...cases, { name: "Checklist", outcome: { tag: "skipped", message: notRun } }] : cases;
}
function outcomeOf({ verdict, notRun, expected, observed, steps = [] }, known) {
  if (verdict === "pass") return void 0;
  if (verdict === null) return { tag: "skipped", message: notRun ?? "Listed, but not executed" };
  if (verdict === "blocked") return { tag: "error", type: "blocked", message: observed ?? "Blocked" };
  const lines = [
    expected && `Expected: ${expected}`,
    observed && `Observed: ${observed}`,
    ...steps.map((step, index) => `${index + 1}. ${step}`)
  ];
  const detail = lines.filter(Boolean).join("\n");
  return { tag: "failure", type: known ? "known-defect" : "fail", message: observed ?? "Failed", detail };
}
function totals(cases) {
  const of = (tag2) => cases.filter(({ outcome }) => outcome?.tag === tag2).length;
  return markup`tests="${cases.length}" failures="${of("failure")}" errors="${of("error")}" skipped="${of("skipped")}"`;
}
function suite(name, cases) {
  return markup`  <testsuite name="${name}" ${totals(cases)}>\n${cases.map((one) => testcase(name, one))}  </testsuite>\n`;
}
function testcase(suiteName, { name, outcome }) {
  const opening = markup`    <testcase classname="${suiteName}" name="${printableLine(name)}"`;
  if (!outcome) return markup`${opening}/>\n`;
  const { tag: tag2, type, message, detail } = outcome;
  const typed = type && tag2 !== "skipped" && markup` type="${type}"`;
  return markup`${opening}>
      <${tag2} message="${printableLine(message)}"${typed}>${detail}</${tag2}>
    </testcase>\n`;
}

// src/pipeline/outputs.ts
async function prepareOutDir(project, outDir) {
  await checkOutDir(project, outDir);
  await mkdir(outDir, { recursive: true }).catch((error) => {
    throw new InputError(`The folder for the reports cannot be made: ${messageOf(error)}. Name another with --out.`);
  });
}
async function writeOutputs(report, outDir) {
  await writeAtomic(join(outDir, "report.json"), `${JSON.stringify(report, null, 2)}
`);
  const screenshots = await embeddedScreenshots(report, outDir);
  await Promise.all([
    writeAtomic(join(outDir, "comment.md"), renderComment(report)),
    writeAtomic(join(outDir, "index.html"), renderHtml(report, { screenshots })),
    writeAtomic(join(outDir, "junit.xml"), renderJunit(report)),
    ...OUTPUTS.map((name) => rm(join(outDir, name + PREVIOUS), { force: true }))
  ]);
}
async function lastReport(outDir, progress) {
  const current = join(outDir, "report.json");
  const path = await exists(current) ? current : current + PREVIOUS;
  if (!await exists(path)) return void 0;
  return readReport(path).catch((error) => {
    progress.warn(`Nothing is resumed from the last run: ${messageOf(error)}`);
    return void 0;
  });
}

export {
  renderComment,
  prepareOutDir,
  writeOutputs,
  lastReport
};
