import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  withContext
} from "./chunk-XHLAF4P2.js";
import {
  embeddedScreenshots
} from "./chunk-QICSJMM5.js";
import {
  CHANGES,
  MATCHES,
  MISSES,
  REASONS,
  approvalInWords,
  caveats,
  checksInWords,
  count,
  duration,
  figureOf,
  findingsOf,
  foremostGrounds,
  headline,
  healInWords,
  isChecklist,
  isEdit,
  isPossibleDefect,
  isUncovered,
  leanInWords,
  money,
  nameOf,
  percent,
  printable,
  printableLine,
  purposeOf,
  refOf,
  scoresOf,
  sourceInWords,
  sparkline,
  spendInWords,
  subjectInWords,
  verdictOf
} from "./chunk-N5PY7A7Q.js";
import {
  redacted
} from "./chunk-BD4J5QT5.js";
import {
  insideProject,
  projectPath,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import {
  clip,
  plural
} from "./chunk-FAFONTS2.js";
import {
  InputError,
  messageOf
} from "./chunk-4ULHO2QU.js";

// src/pipeline/outputs.ts
import { mkdir } from "node:fs/promises";
import { isAbsolute, join } from "node:path";

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}

// src/report/markdown.ts
var PIECE = /[\w@#$%&+=/:.~?!,;-]+|[<>`\\*[\]|]/g;
var LIVE = /[@$]|#\d|:\/\/|[wW]{3}\.|[gG][hH]-\d|[A-Z]{2}-\d|:(?!\d\d:)[\w+-]+:|(?<![a-z\d])[a-f\d]{7,40}(?![a-z\d])/;
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "`": "&#96;", "\\": "&#92;" };
function text(value) {
  return printableLine(value).replace(PIECE, inert).replace(/^[-+=:]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function inert(piece) {
  const stop = /[.,;!?]$/.test(piece) ? piece.slice(-1) : "";
  if (LIVE.test(piece)) return `\`${piece.slice(0, piece.length - stop.length)}\`${stop}`;
  return piece.replace(/[&<>`\\*_~[\]|#]/g, (character) => ENTITIES[character] ?? `\\${character}`);
}
function code(value) {
  const line = printableLine(value);
  const fence = "`".repeat((line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) + 1);
  return fence.length > 1 || !line ? `${fence} ${line} ${fence}` : `\`${line}\``;
}
function link(label, url) {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return label;
  return `[${label}](<${new URL(url).href.replace(/[\\<>]/g, encodeURIComponent)}>)`;
}
function table({ rows, words }, cell = text) {
  const align = rows[0]?.map((_, column) => column < words ? "l" : "r");
  return markdownTable(
    rows.map((row) => row.map((value) => cell(value))),
    { align, alignDelimiters: false }
  );
}
function folded(summary, body) {
  return `<details><summary>${summary}</summary>

${body}

</details>`;
}
function bullets(lines) {
  return lines.map((line) => `- ${line}`).join("\n");
}
function paragraphs(...blocks) {
  return blocks.filter(Boolean).join("\n\n");
}

// src/report/comment-entries.ts
var WITH_EVIDENCE = ["app-broke", "tester-worse", "newly-blocked"];
var LONGEST_COMMAND = 400;
function changeEntry(change, finding, room) {
  const { kind, message, before, after, command } = change;
  const check = WITH_EVIDENCE.includes(kind) ? finding?.check : void 0;
  return entry(
    [
      `${kind === "golden-edit" ? "" : `**${CHANGES[kind]}** \xB7 `}${named(nameOf(change), message, room)}`,
      isEdit(change) && labelled("Was", before, room),
      isEdit(change) && labelled("Now", after, room),
      ...evidence(check, room),
      command && command.length <= LONGEST_COMMAND && `*${purposeOf(change)}:* ${code(command)}`
    ],
    check?.verdict === "fail" ? reproduction(check, room) : ""
  );
}
function healEntry(finding, room) {
  const heals = room.take(finding.check?.heals ?? [], room.limits.changes).map(healInWords);
  return entry([titleOf(finding, room), ...heals.map(room.text)]);
}
function findingEntry(finding, room) {
  const { item, result, check } = finding;
  const miss = result?.miss ? ` (${MISSES[result.miss]})` : "";
  return entry(
    [
      `${titleOf(finding, room)}${miss}`,
      labelled("Note", item?.note, room),
      ...evidence(check, room),
      labelled("Caused by", check?.cause, room)
    ],
    check?.verdict === "fail" ? reproduction(check, room) : ""
  );
}
function titleOf(finding, room) {
  return named(nameOf(refOf(finding)), finding.item?.text ?? finding.check?.text ?? "", room);
}
function named(name, words, room) {
  return `${code(name.slice(0, room.limits.characters))} ${room.text(words)}`;
}
function labelled(label, value, room) {
  return value && `*${label}:* ${room.text(value)}`;
}
function evidence(check, room) {
  return [labelled("Expected", check?.expected, room), labelled("Observed", check?.observed, room)];
}
function reproduction({ steps = [], source }, room) {
  const lines = room.steps(steps);
  if (lines.length === 0) return "";
  const origin = source ? `

${labelled("Source", sourceInWords(source), room)}` : "";
  return folded(`${plural(lines.length, "step")} to reproduce`, lines.join("\n") + origin);
}
function entry(lines, block = "") {
  const head = lines.filter(Boolean).join("<br>");
  return block ? `${head}
${block.replace(/^(?=.)/gm, "  ")}` : head;
}

// src/report/tables.ts
function breakdowns(report) {
  const { diagnosis, specs } = report;
  const groups = [
    ["Class", Object.entries(diagnosis.byClass)],
    ["Verdict", Object.entries(diagnosis.byBasis)],
    ["Spec", specs.map((spec) => [spec.name, spec.metrics])]
  ];
  return groups.map(([title, rows]) => metricsTable(title, rows, scoresOf(report))).filter(({ rows }) => rows.length > 2);
}
function metricsTable(title, groups, figures) {
  const rows = groups.filter(([, metrics]) => metrics.items > 0).map(([name, metrics]) => [name, count(metrics.items), ...figures.map((figure) => figureOf(metrics, figure))]);
  return { rows: [[title, "Items", ...figures.map(({ short }) => short)], ...rows], words: 1 };
}
function diagnosisInWords(report) {
  const { metrics, benchmark, diagnosis } = report;
  if (scoresOf(report).length === 0) return [];
  const covered = `${metrics.covered} of ${metrics.items} golden items are covered`;
  if (isChecklist(report)) return [`${covered}.`];
  const misses = Object.entries(MISSES).map(([miss, words]) => `${diagnosis.misses[miss]} ${words}`);
  return [
    `${covered}, and ${metrics.blocked} blocked. TP ${metrics.tp}, FP ${metrics.fp}, FN ${metrics.fn}, TN ${metrics.tn}.`,
    metrics.fn > 0 && `Missed defects: ${misses.join(", ")}.`,
    metrics.unmatchedFails > 0 && `Precision is ${percent(diagnosis.strictPrecision)} if the Fails that match no item count as false alarms.`,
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
function untestedInWords({ specs }) {
  return specs.flatMap(({ name, untested: { requirements, rules } = { requirements: [], rules: [] } }) => [
    ...requirements.map((sentence) => `${name}: \u201C${sentence}\u201D`),
    ...rules.length > 0 ? [`${name}, rules: ${rules.join(", ")}`] : []
  ]);
}

// src/report/comment-folds.ts
function groupsOf(report, { items, checks }) {
  const group = (noun, findings, open = false) => {
    return { noun, title: `${noun.charAt(0).toUpperCase()}${noun.slice(1)}s`, findings, open };
  };
  const inCell = (cell) => items.filter(({ result }) => result?.cell === cell);
  const blocked = checks.filter(({ check }) => check.verdict === "blocked");
  const uncovered = items.filter((finding) => isUncovered(finding) && finding.result?.cell !== "fn");
  return [
    group("possible new defect", checks.filter(isPossibleDefect), !report.gate.baseline),
    group("false alarm", inCell("fp")),
    group("missed defect", inCell("fn")),
    group("blocked check", blocked),
    group("uncovered golden item", uncovered, isChecklist(report))
  ].filter(({ findings }) => findings.length > 0);
}
function findingsFold(groups, room) {
  if (groups.length === 0) return "";
  const lists = groups.map(
    ({ title, findings }) => part(
      title,
      room.list(findings, (finding) => findingEntry(finding, room))
    )
  );
  return folded(groups.map(({ noun, findings }) => plural(findings.length, noun)).join(", "), paragraphs(...lists));
}
function checksFold(report, { checks }, room) {
  const untested = part("Untested requirements and rules", room.list(untestedInWords(report), room.text));
  const body = paragraphs(checks.length > 0 && fitted(checksTable(checks), room), untested);
  return body && folded(untested ? "All checks, and what went untested" : "All checks", body);
}
function figuresFold(report, room) {
  const spent = Object.keys(report.usage.stages).length > 0;
  const body = paragraphs(
    bullets(diagnosisInWords(report).map(text)),
    ...breakdowns(report).map((one) => fitted(one, room)),
    spent && part("Cost by stage", paragraphs(table(costTable(report)), COST_NOTE))
  );
  return body && folded(spent ? "Figures and cost in detail" : "Figures in detail", body);
}
function part(title, body) {
  return body && `**${title}**

${body}`;
}
function fitted({ rows: [header = [], ...rows], words }, room) {
  const shown = room.take(rows);
  const more = rows.length > shown.length && `\u2026 and ${rows.length - shown.length} more`;
  return paragraphs(table({ rows: [header, ...shown], words }, room.text), more);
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
  const used = (_, column) => rows.some((row) => row[column]);
  return { rows: [header, ...rows].map((row) => row.filter(used)), words: header.length };
}

// src/report/room.ts
var LIMITS = [
  { changes: 100, others: 100, characters: 1e3, steps: 40 },
  { changes: 100, others: 30, characters: 300, steps: 15 },
  { changes: 50, others: 10, characters: 300, steps: 15 },
  { changes: 20, others: 10, characters: 200, steps: 10 },
  { changes: 10, others: 3, characters: 160, steps: 0 },
  { changes: 3, others: 1, characters: 120, steps: 0 }
];
var Room = class {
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
    const lines = this.take(entries, most).map((entry2) => render(entry2));
    return bullets(entries.length > most ? [...lines, `\u2026 and ${entries.length - most} more`] : lines);
  }
  steps(steps) {
    const fit = steps.length <= this.limits.steps;
    this.shortened ||= !fit;
    return fit ? steps.map((step, index) => `${index + 1}. ${this.text(step)}`) : [];
  }
};

// src/report/comment.ts
var USUAL_MAX_LENGTH = 65e3;
var SPARKLINE_POINTS = 8;
var OPEN_CHANGES = 5;
var OPEN_EDITS = 3;
var ICONS = { passed: "\u2705", failed: "\u274C", incomplete: "\u26A0\uFE0F" };
function renderComment(report, options = {}) {
  const { maxLength = USUAL_MAX_LENGTH } = options;
  const findings = findingsOf(report);
  for (const limits of LIMITS) {
    const comment = whole(report, findings, options, new Room(limits));
    if (comment.length <= maxLength) return comment;
  }
  const left = `The grounds and all details are left out to fit. ${whereTheRestIs(options)}`;
  return clip(`${paragraphs(heading(report), scoreboard(report, []), left)}
`, maxLength);
}
function whole(report, findings, options, room) {
  const { trend = [], notes = [] } = options;
  const most = room.limits.changes;
  const edits = findings.changes.filter(({ change }) => change.kind === "golden-edit");
  const changes = findings.changes.filter(({ change }) => change.kind !== "golden-edit");
  const healed = findings.checks.filter(({ check }) => check.heals?.length);
  const entryOf = ({ change, finding }) => changeEntry(change, finding, room);
  const groups = groupsOf(report, findings);
  const remarks = [...notes, ...caveats(report), ...report.gate.warnings];
  const body = paragraphs(
    heading(report),
    why(report, room),
    section("Golden edits", edits, entryOf, room, OPEN_EDITS),
    edits.length > 0 && scoresOf(report).length > 0 && "#### Figures",
    scoreboard(report, trend),
    text(leanInWords(report)),
    room.list(remarks, room.text, most).replace(/^- /gm, remarks.length > 1 ? "> - " : "> "),
    section("What changed", changes, entryOf, room),
    approvalInWords(report, code),
    section("Healed", healed, (finding) => healEntry(finding, room), room),
    ...groups.filter(({ open }) => open).map((group) => section(group.title, group.findings, (finding) => findingEntry(finding, room), room)),
    findingsFold(
      groups.filter(({ open }) => !open),
      room
    ),
    checksFold(report, findings, room),
    figuresFold(report, room)
  );
  return `${paragraphs(body, shortfall(room, options), footer(report, options))}
`;
}
function heading(report) {
  const suite2 = report.suite ? ` \xB7 ${code(clip(report.suite, 100))}` : "";
  return `### ${ICONS[report.status]} ${headline(report)}${suite2}`;
}
function why(report, room) {
  const { first, rest } = foremostGrounds(report);
  const line = ({ label, message }) => `**${label}.** ${room.text(message)}`;
  return paragraphs(
    ...first.map(line),
    rest.length > 0 && folded(plural(rest.length, "more reason"), room.list(rest, line))
  );
}
function scoreboard(report, trend) {
  const scores = scoresOf(report);
  if (scores.length === 0) return "";
  const changes = scores.map(({ delta }) => delta?.direction === "worse" ? `**${delta.text}**` : delta?.text ?? "");
  const series = seriesOf(report, trend);
  const rows = [
    ["", ...scores.map(({ label }) => label)],
    ["Now", ...scores.map(({ value }) => `**${value}**`)],
    changes.some(Boolean) && ["Change", ...changes],
    series.length > 1 && ["Trend", ...scores.map((figure) => code(sparkline(series, figure)))]
  ];
  return table({ rows: rows.filter((row) => row !== false), words: 1 }, (cell) => cell);
}
function seriesOf(report, trend) {
  const { incomplete, scope, mode, commit, metrics } = report;
  if (incomplete.length > 0 || Object.values(scope).some(Boolean) || mode === "oracle" || isChecklist(report))
    return [];
  const earlier = trend.filter((point) => point.commit !== commit).map((point) => point.metrics);
  return [...earlier, metrics].slice(-SPARKLINE_POINTS);
}
function section(title, entries, render, room, most = OPEN_CHANGES) {
  if (entries.length === 0) return "";
  const open = Math.min(most, room.limits.changes);
  const rest = entries.slice(open);
  return paragraphs(
    `#### ${title}`,
    bullets(entries.slice(0, open).map((entry2) => render(entry2))),
    rest.length > 0 && folded(`${rest.length} more`, room.list(rest, render, room.limits.changes - open))
  );
}
function shortfall({ dropped, shortened }, options) {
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

// src/report/markup.ts
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function markup(parts, ...values) {
  return new Markup(parts.map((part2, index) => part2 + sourceOf(values[index])).join(""));
}
var ENTITIES2 = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
function sourceOf(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  if (value === false || value === null || value === void 0) return "";
  return printable(String(value)).replace(/[&<>"']/g, (character) => ENTITIES2[character] ?? character);
}

// src/report/style.ts
var STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #101317);
  --card: light-dark(#ffffff, #191d23);
  --line: light-dark(#d9dde3, #323943);
  --ink: light-dark(#1c2128, #e4e8ed);
  --soft: light-dark(#59626e, #9ba5b1);
  --accent: light-dark(#0b5cc4, #6cb0ff);
  --good: light-dark(#14702f, #5ccb78);
  --bad: light-dark(#bd1f2b, #ff8a83);
  --warn: light-dark(#855800, #e3b341);
}
:root:has([name=theme][value=light]:checked) { color-scheme: light; }
:root:has([name=theme][value=dark]:checked) { color-scheme: dark; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 70rem; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, "Segoe UI", "Liberation Sans", sans-serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: .75rem 2rem; justify-content: space-between; align-items: start; }
header > div { flex: 1 1 24rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.15rem; }
p, ul { margin: .5rem 0; }
a { color: var(--accent); }
code { font: .87em ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
:focus-visible, label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
.soft, dt, th { color: var(--soft); }
.better, .pass { color: var(--good); }
.worse, .fail { color: var(--bad); }
.blocked { color: var(--warn); }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.grounds { margin: 1rem 0; padding: .35rem 1rem; border-left: 4px solid var(--warn); }
.grounds.failed { border-left-color: var(--bad); }
.figures, .charts { display: grid; gap: .75rem; margin: 1.25rem 0; }
.figures { grid-template-columns: repeat(auto-fit, minmax(10.25rem, 1fr)); }
.charts { grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); }
.figures > div, figure { margin: 0; padding: .7rem .8rem; }
.figures dt { font-size: .82rem; white-space: nowrap; }
dd { margin: 0; }
.figures b, figcaption b { font-size: 1.5rem; font-weight: 600; margin-right: .3rem; }
fieldset { display: flex; flex-wrap: wrap; gap: .4rem; margin: 0 0 .75rem; padding: 0; border: 0; }
legend, fieldset input { position: absolute; opacity: 0; pointer-events: none; }
label { position: relative; padding: .2rem .75rem; border: 1px solid var(--line); border-radius: 1rem;
  background: var(--card); font-size: .87rem; cursor: pointer; }
label:has(:checked) { background: var(--ink); border-color: var(--ink); color: var(--card); }
label:has(:disabled) { opacity: .5; cursor: default; }
summary { cursor: pointer; }
.row { margin-top: .35rem; }
.row > summary { display: flex; flex-wrap: wrap; gap: .15rem .75rem; align-items: baseline; padding: .5rem .9rem;
  border-radius: 8px; }
.row > summary::before { content: "\u203A" / ""; color: var(--soft); }
.row[open] > summary::before { rotate: 90deg; }
.verdict { width: 5.2rem; font-weight: 600; }
.what { flex: 1 1 18rem; }
.tag { padding: 0 .5rem; border: 1px solid var(--line); border-radius: 4px; font-size: .8rem; }
.row dl { display: grid; grid-template-columns: 9.5rem minmax(0, 1fr); gap: .4rem 1rem; margin: 0; padding: .9rem;
  border-top: 1px solid var(--line); }
.row dd { white-space: pre-wrap; }
.row ol { margin: 0; padding-left: 1.4rem; }
.row img { display: block; max-width: min(100%, 48rem); border: 1px solid var(--line); border-radius: 4px; }
.scroll { margin: .75rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .93rem; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .7rem; text-align: left; overflow-wrap: normal; }
th { font-weight: 500; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; white-space: nowrap; }
figcaption { display: flex; justify-content: space-between; align-items: baseline; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: 11px; }
svg line { stroke: var(--line); }
svg .mark { stroke: var(--warn); stroke-dasharray: 3 3; }
svg path, svg circle { fill: none; stroke: var(--accent); stroke-width: 1.5; stroke-linejoin: round; }
svg circle { fill: var(--accent); }
svg .replayed { fill: var(--card); }
@media (max-width: 36rem) { .row dl { grid-template-columns: minmax(0, 1fr); } }
`;

// src/report/page.ts
var POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
function page({ title, subtitle, body, style = "" }) {
  const themes = ["Auto", "Light", "Dark"].map((label) => ({ value: label.toLowerCase(), label }));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE + style)}</style>
</head>
<body>
<header><div><h1>${title}</h1><p class="soft">${subtitle}</p></div>${choices("theme", "Theme", themes)}</header>
<main>
${body}
</main>
</body>
</html>
`.source;
}
function choices(name, legend, options) {
  const buttons = options.map(({ value, label, disabled }, index) => {
    const state = index === 0 ? " checked" : disabled && " disabled";
    return markup`<label><input type="radio" name="${name}" value="${value}"${state}>${label}</label>`;
  });
  return markup`<fieldset><legend>${legend}</legend>${buttons}</fieldset>`;
}
function section2(title, ...parts) {
  return parts.flat().some(Boolean) && markup`<section><h2>${title}</h2>${parts}</section>\n`;
}
function list(lines) {
  return lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}
function htmlTable({ rows: [header = [], ...rows], words }) {
  const cells = (tag, row) => row.map((cell, column) => markup`<${tag}${column >= words && markup` class="number"`}>${cell}</${tag}>`);
  const body = rows.map((row) => markup`<tr>${cells("td", row)}</tr>\n`);
  return markup`<div class="card scroll"><table><thead><tr>${cells("th", header)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

// src/report/html-rows.ts
var FILTERS = {
  all: ["All", () => true],
  changed: ["Changed", ({ changes, check }) => changes.length > 0 || Boolean(check?.heals?.length)],
  fail: ["Failed", ({ check }) => check?.verdict === "fail"],
  fp: ["False alarms (FP)", ({ result, check }) => result?.cell === "fp" && check?.verdict === "fail"],
  fn: ["Missed defects (FN)", ({ result }) => result?.cell === "fn"],
  blocked: ["Blocked", ({ check }) => check?.verdict === "blocked"],
  new: ["Possible new defects", (row) => !row.witness && isPossibleDefect(row)]
};
var FILTER_STYLE = Object.keys(FILTERS).map((key) => `main:has([name=show][value=${key}]:checked) .row:not([data-shown~=${key}]) { display: none; }`).join("\n");
function checkList(report, screenshots) {
  const rows = rowsOf(report);
  if (rows.length === 0) return void 0;
  const filters = Object.entries(FILTERS).map(([value, [label, shows]]) => {
    const { length } = rows.filter(shows);
    return { value, label: `${label} \xB7 ${length}`, disabled: length === 0 };
  });
  return [choices("show", "Show", filters), rows.map((row) => renderRow(row, screenshots))];
}
function rowsOf(report) {
  const { checks, items, changes } = findingsOf(report);
  const witnesses = report.specs.flatMap(
    (spec) => (spec.witnesses ?? []).map((check) => ({ spec, check, witness: true }))
  );
  const subjects = [...checks, ...items.filter(({ check }) => !check), ...witnesses];
  const rows = new Map(
    subjects.map((one) => {
      const name = nameOf({ spec: one.spec.name, check: one.check?.id ?? one.item?.id });
      return [one.check ?? one.item, { ...one, name, changes: [] }];
    })
  );
  const changed = changes.map(({ change, finding }) => {
    const row = rows.get(finding?.check ?? finding?.item) ?? { name: nameOf(change), changes: [] };
    row.changes.push(change);
    return row;
  });
  const healed = [...rows.values()].filter(({ check }) => check?.heals?.length);
  const notable = [...rows.values()].filter(({ check, result }) => check?.verdict !== "pass" || result?.miss);
  return [.../* @__PURE__ */ new Set([...changed, ...healed, ...notable, ...rows.values()])];
}
function renderRow(row, screenshots) {
  const { name, item, check, changes } = row;
  const shown = Object.keys(FILTERS).filter((key) => FILTERS[key]?.[1](row));
  const verdict = check ? verdictOf(check) : "no check";
  const facts = [
    ...changes.flatMap(changeFacts),
    ...checkFacts(check),
    ...goldenFacts(row),
    ...evidence2(check, screenshots)
  ].filter(([, value]) => value).map(([term, value]) => markup`<dt>${term}</dt><dd>${value}</dd>`);
  return markup`<details class="card row" data-shown="${shown.join(" ")}"><summary>
<span class="verdict ${check?.verdict ?? "soft"}">${verdict}</span>
<span class="what">${check?.text ?? item?.text ?? changes[0]?.message}</span>
${tagsOf(row, shown).map((tag) => markup`<span class="tag">${tag}</span> `)}<code class="soft">${name}</code>
</summary><dl>${facts}</dl></details>\n`;
}
function tagsOf({ changes, result, check, witness }, shown) {
  const tags = [
    ...changes.map(({ kind }) => CHANGES[kind]),
    witness && "Baseline recording",
    check?.heals?.length && "Healed",
    shown.includes("fp") && "False alarm",
    shown.includes("new") && "Possible new defect",
    result?.miss && `Missed: ${MISSES[result.miss]}`,
    result?.cell === "tp" && !result.stale && check?.verdict === "fail" && "Known defect"
  ];
  return [...new Set(tags.filter((tag) => typeof tag === "string"))];
}
function changeFacts(change) {
  const { message, before, after, command } = change;
  return [
    ["Change", message],
    ["Was", isEdit(change) && before],
    ["Now", isEdit(change) && after],
    [purposeOf(change), command && markup`<code>${command}</code>`]
  ];
}
function checkFacts(check) {
  if (!check) return [];
  const { expected, observed, notRun, cause, steps = [], heals = [], source, verdicts } = check;
  const manner = [
    [check.origin, check.why].filter(Boolean).join(": "),
    check.basis,
    check.confirmed && "confirmed in a fresh context",
    check.flaky && "passed on the retry"
  ];
  return [
    ["Expected", expected],
    ["Observed", observed],
    ["Not run", notRun],
    ["Caused by", cause],
    ["Steps", steps.length > 0 && markup`<ol>${steps.map((step) => markup`<li>${step}</li>`)}</ol>`],
    ["Healed", heals.map(healInWords).join("\n")],
    ["Source", source && sourceInWords(source)],
    ["How", manner.filter(Boolean).join(" \xB7 ")],
    ["Repeats", verdicts?.join(", ")]
  ];
}
function goldenFacts({ item, check, witness, spec }) {
  const match = check?.match;
  const how = match ? ` (${MATCHES[match]})` : "";
  if (!item) return [["Golden", spec && !witness && (spec.golden ? `matches no item${how}` : "this spec has none")]];
  return [
    ["Golden", `${item.id}, ${item.draft ? "draft" : item.verdict}: ${item.text}${how}`],
    ["Note", item.note]
  ];
}
function evidence2(check, screenshots) {
  const { screenshot = "", trace = "" } = check ?? {};
  const image = String(screenshots[screenshot]);
  const parts = trace.split("/");
  const inside = parts.every((part2) => /^[^\\\p{C}]+$/u.test(part2) && part2 !== "..");
  const href = inside && parts.map(encodeURIComponent).join("/");
  return [
    [
      "Screenshot",
      /^data:image\/(png|jpeg|webp);base64,/.test(image) && markup`<img loading="lazy" alt="The page when the check ended" src="${image}">`
    ],
    [
      "Trace",
      href && markup`<a href="${href}" download>${trace}</a> · open it with <code>npx playwright show-trace</code>`
    ]
  ];
}

// src/report/html.ts
function renderHtml(report, { screenshots = {} } = {}) {
  const spent = Object.keys(report.usage.stages).length > 0;
  return page({
    title: report.suite ? `${headline(report)} \xB7 ${report.suite}` : headline(report),
    subtitle: markup`${subjectInWords(report)}<br>${checksInWords(report)}<br>${spendInWords(report.usage)}`,
    style: FILTER_STYLE,
    body: [
      why2(report),
      scoreboard2(report),
      markup`<p>${leanInWords(report)}</p>`,
      list([...caveats(report), ...report.gate.warnings]),
      section2("Checks", checkList(report, screenshots)),
      section2("Untested requirements and rules", list(untestedInWords(report))),
      section2("Figures in detail", list(diagnosisInWords(report)), breakdowns(report).map(htmlTable)),
      section2("Cost by stage", spent && [htmlTable(costTable(report)), markup`<p class="soft">${COST_NOTE}</p>`])
    ]
  });
}
function why2(report) {
  const { first, rest } = foremostGrounds(report);
  const line = ({ label, message }) => markup`<p><b>${label}.</b> ${message}</p>`;
  const more = rest.length > 0 && markup`<details><summary>${plural(rest.length, "more reason")}</summary>${rest.map(line)}</details>`;
  return first.length > 0 && markup`<div class="card grounds ${report.status}">${first.map(line)}${more}</div>`;
}
function scoreboard2(report) {
  const cards = scoresOf(report).map(({ label, value, delta }) => {
    const change = delta && markup` <span class="soft ${delta.direction}">${delta.text}</span>`;
    return markup`<div class="card"><dt>${label}</dt><dd><b>${value}</b>${change}</dd></div>`;
  });
  return cards.length > 0 && markup`<dl class="figures">${cards}</dl>`;
}

// src/report/junit.ts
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
  const tag = report.status === "failed" ? "failure" : "skipped";
  const cases = [
    ...report.gate.reasons.map(
      ({ kind, message }) => ({ name: REASONS[kind].label, outcome: { tag, message, type: kind } })
    ),
    ...report.incomplete.map(
      (message) => ({ name: "Incomplete", outcome: { tag: "error", message, type: "incomplete" } })
    )
  ];
  return cases.length > 0 ? cases : [{ name: headline(report) }];
}
function specCases({ checks, golden, notRun }) {
  const known = new Set(golden?.items.filter((item) => item.verdict === "fail" && !item.draft).map((item) => item.id));
  const cases = checks.map((check) => ({
    name: `${check.id} ${check.text}`,
    outcome: outcomeOf(check, check.golden !== null && known.has(check.golden))
  }));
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
  const of = (tag) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  return markup`tests="${cases.length}" failures="${of("failure")}" errors="${of("error")}" skipped="${of("skipped")}"`;
}
function suite(name, cases) {
  return markup`  <testsuite name="${name}" ${totals(cases)}>\n${cases.map((one) => testcase(name, one))}  </testsuite>\n`;
}
function testcase(suiteName, { name, outcome }) {
  const opening = markup`    <testcase classname="${suiteName}" name="${printableLine(name)}"`;
  if (!outcome) return markup`${opening}/>\n`;
  const { tag, type, message, detail } = outcome;
  const typed = type && tag !== "skipped" && markup` type="${type}"`;
  return markup`${opening}>
      <${tag} message="${printableLine(message)}"${typed}>${detail}</${tag}>
    </testcase>\n`;
}

// src/pipeline/outputs.ts
async function prepareOutDir(project, outDir) {
  if (!isAbsolute(projectPath(project, outDir))) await insideProject(project, join(outDir, "evidence"));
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
    writeAtomic(join(outDir, "junit.xml"), renderJunit(report))
  ]);
}

// src/pipeline/run-job.ts
var EXIT_CODES = { passed: 0, failed: 1, incomplete: 2 };
async function runJob(job) {
  const { project, outDir, secrets, warnings = [] } = job;
  await prepareOutDir(project, outDir);
  const made = await withContext(job, work);
  made.gate.warnings.unshift(...warnings);
  const report = redacted(made, secrets);
  await writeOutputs(report, outDir);
  if (job.work.kind === "run" && job.work.update) await (await import("./update-MNNXLMUU.js")).updateLocks(report, job);
  return { report, outDir, exitCode: EXIT_CODES[report.status] };
}
async function work(context) {
  const { work: work2 } = context;
  switch (work2.kind) {
    case "run":
      return (await import("./run-RK372PRZ.js")).run(work2, context);
    case "score":
      return (await import("./score-YNZFHJDK.js")).score(work2, context);
    case "merge":
      return (await import("./merge-NM72MWTB.js")).merge(work2, context);
  }
}

export {
  text,
  paragraphs,
  renderComment,
  markup,
  page,
  section2 as section,
  htmlTable,
  runJob
};
