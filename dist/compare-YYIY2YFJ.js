import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENOUGH_REPEATS
} from "./chunk-GQKLT2VE.js";
import {
  HEADLINES,
  explanationOf,
  faultsTable,
  itemsTable,
  methodOf,
  metricsOf,
  metricsTable,
  points,
  sidesTable
} from "./chunk-6D3JWNF3.js";
import {
  htmlTable,
  list,
  markup,
  page,
  section
} from "./chunk-DFDGRHK3.js";
import "./chunk-P6G72H5K.js";
import "./chunk-NXFSFSIW.js";
import {
  listOf
} from "./chunk-JS4N2UF5.js";
import {
  checkOutDir
} from "./chunk-KV2YGACI.js";
import {
  parseReport
} from "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import {
  majority
} from "./chunk-KSGC2BZU.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import {
  byId,
  count,
  groupBy,
  sum
} from "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  parseJson
} from "./chunk-Q3IFRQBG.js";
import {
  valueAt
} from "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  readText,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  plural
} from "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/compare.ts
import { join } from "node:path";

// src/evaluation/compare/caveats.ts
function checkRepeats({ name, files }) {
  for (const { path, report } of files) {
    const { status, incomplete, scope } = report;
    if (scope.shard && scope.shard.total > 1) {
      throw new InputError(
        `${path}: is one shard of a run. Join the shards with "specgate merge", and compare the result.`
      );
    }
    if (status === "incomplete" || incomplete.length > 0) {
      const cause = clip(incomplete[0] ?? 'Its status is "incomplete".', 300);
      throw new InputError(
        `${path}: is an incomplete report, and an outage would count against its tester: ${cause}
Run it again, or leave it out.`
      );
    }
  }
  const testerOf = ({ tester, mode }) => digest([tester, mode]);
  const [first] = files;
  const other = first && files.find(({ report }) => testerOf(report) !== testerOf(first.report));
  if (other) {
    throw new InputError(
      `${name}: holds reports that are not repeats. ${first.path} and ${other.path} differ in model, prompts, settings or mode. Keep each tester's reports in a folder of its own.`
    );
  }
}
function testedSpecs({ files }) {
  return [
    ...new Set(
      files.flatMap(({ report }) => report.specs.flatMap(({ name, checks }) => checks.length > 0 ? name : []))
    )
  ];
}
function warningsOf(a, b, { paired, unshared, disputed }) {
  const reports = [...a.files, ...b.files].map(({ report }) => report);
  const named = (items) => listOf([...new Set(items.map(({ spec, id }) => `${spec}/${id}`))]);
  const commits = [...new Set(reports.flatMap(({ commit }) => commit?.slice(0, 7) ?? []))];
  const [testedByA, testedByB] = [new Set(testedSpecs(a)), new Set(testedSpecs(b))];
  const scored = [...new Set(paired.map(({ spec }) => spec))];
  const untested = scored.filter((spec) => !testedByA.has(spec) && !testedByB.has(spec));
  const oneSided = (label, own, other) => {
    const specs = scored.filter((spec) => other.has(spec) && !own.has(spec));
    return specs.length > 0 && `${label} has no checks for ${listOf(specs)}, so it covers none of the items there.`;
  };
  return [
    unshared.length > 0 && `Left out, as not every report measured them in the same words: ${named(unshared)}. Score both sides against one golden.`,
    disputed.length > 0 && `Left out, as the reports differ on their right verdict: ${named(disputed)}.`,
    oneSided("A", testedByA, testedByB),
    oneSided("B", testedByB, testedByA),
    untested.length > 0 && `Neither side has checks for ${plural(untested.length, "spec")}, whose items count as not covered: ${listOf(untested)}.`,
    commits.length > 1 && `The reports are of different commits (${listOf(commits)}). A change in the app would look like a change in the tester.`,
    reports.some(({ diagnosis }) => diagnosis.approximate) && "Some checks were matched to items by text similarity, so the figures are approximate.",
    ...remarksOn("A", a),
    ...remarksOn("B", b)
  ].filter((warning) => typeof warning === "string");
}
function remarksOn(label, { files }) {
  const mode = files[0]?.report.mode;
  const checks = files.flatMap(({ report }) => report.specs.flatMap((spec) => spec.checks));
  return [
    checks.some(
      ({ origin, source }) => origin === "replayed" && source?.kind !== void 0 && RECORDED.includes(source.kind)
    ) && `${label} replayed stored recordings, so its consistency, tokens and time are those of a replay. Run it with --fresh to measure the tester.`,
    mode === "oracle" && `${label} is an oracle run: its checklist was taken from the golden.`,
    mode === "score" && `${label} is imported, so its tokens, cost and time are those of scoring it, not of the harness.`
  ];
}
var RECORDED = ["spec", "rule", "knowledge"];

// src/evaluation/compare/statistics.ts
function ratioOf(sample) {
  const totalOf = (index) => sum(sample.map((terms) => mean(terms.map((term) => term?.[index]))));
  const size = totalOf(1);
  if (size === 0) return void 0;
  const value = totalOf(0) / size;
  const residuals = sample.map((terms) => terms.map((term) => term && (term[0] - value * term[1]) / size));
  const influences = residuals.map(mean);
  const repeats = sample[0]?.length ?? 0;
  const runs = Array.from(
    { length: repeats },
    (_, repeat) => sum(residuals.map((row, item) => row[repeat] ?? influences[item] ?? 0))
  );
  return { value, size, repeats, influences, flipVariance: sum(residuals.map(variance)), runVariance: variance(runs) };
}
function marginOf(a, b, z, { repeats, scale = 1 } = {}) {
  const repeatsOf = (side) => repeats ?? side.repeats;
  const perRepeat = (read) => sum([a, b].map((side) => read(side) / repeatsOf(side)));
  const seen = sum(b.influences.map((influence, item) => (influence - (a.influences[item] ?? 0)) ** 2));
  const flipsOf = (side) => side.repeats > 1 ? side.flipVariance : seen / 2;
  const lasting = Math.max(0, seen - flipsOf(a) / a.repeats - flipsOf(b) / b.repeats);
  const items = repeats === void 0 ? seen : lasting + perRepeat(flipsOf);
  const unseen = perRepeat(({ size }) => 0.5 / size ** 2);
  const runs = Math.max(
    0,
    perRepeat(({ runVariance, flipVariance }) => runVariance - flipVariance)
  );
  const total = items / scale + unseen / scale ** 2 + runs;
  const doubt = sum([a, b].map((side) => (side.runVariance / repeatsOf(side)) ** 2 / Math.max(1, repeatsOf(side) - 1)));
  const quantile = runs > 0 ? studentQuantile(z, Math.max(1, total ** 2 / doubt)) : z;
  const shrinkage = 1 - z ** 2 / (Math.min(a.size, b.size) * scale);
  return shrinkage > 0 ? quantile * Math.sqrt(total / shrinkage) : Number.POSITIVE_INFINITY;
}
function studentQuantile(z, degreesOfFreedom) {
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160
  ];
  return sum(terms.map((term, power) => term / degreesOfFreedom ** power));
}
function mean(values) {
  const known = values.filter((value) => value !== void 0);
  return sum(known) / known.length;
}
function variance(values) {
  const known = values.filter((value) => value !== void 0);
  const centre = mean(known);
  return known.length > 1 ? sum(known.map((value) => (value - centre) ** 2)) / (known.length - 1) : 0;
}

// src/evaluation/compare/estimates.ts
var TERMS = {
  coverage: ({ covered }) => [covered, 1],
  precision: ({ tp, fp }) => [tp, tp + fp],
  recall: ({ tp, defect }) => [tp, defect],
  f1: ({ tp, fp, defect }) => [2 * tp, tp + fp + defect],
  falseAlarmRate: ({ fp, defect }) => [fp, 1 - defect]
};
var DECIDING_METRICS = ["recall", "falseAlarmRate", "coverage"];
var LEVELS = [
  { confidence: 0.95, z: 1.96 },
  { confidence: 0.975, z: 2.241 },
  { confidence: 0.983, z: 2.394 }
];
var MAX_REPEATS = 100;
var MAX_SCALE = 100;
function estimateMetrics(items) {
  const measured = mapMetrics((name) => measure(name, items));
  const tests = DECIDING_METRICS.filter((name) => measured[name].differs);
  const { confidence, z } = LEVELS[tests.length - 1] ?? LEVELS[0];
  const metrics = mapMetrics((name) => estimate(name, measured[name], z));
  const [change, opposite] = new Set(tests.flatMap((name) => metrics[name].change ?? []));
  if (change) return { verdict: opposite ? "mixed" : change, metrics, confidence };
  return { verdict: "no-clear-difference", metrics, confidence, needed: neededFor(measured, items, z) };
}
function mapMetrics(read) {
  return Object.fromEntries(Object.keys(TERMS).map((name) => [name, read(name)]));
}
function measure(name, items) {
  const sampleOf = (side) => items.map((item) => item[side].map((seen) => seen === void 0 ? void 0 : TERMS[name](countsOf(item, seen))));
  const isChecklist = (side) => items.some((item) => item[side].includes("listed")) && !items.some((item) => item[side].some((seen) => seen && seen !== "listed"));
  const [a = [], b = []] = ["a", "b"].map(
    (side) => name !== "coverage" && isChecklist(side) ? [] : sampleOf(side)
  );
  const partsOf = (sample) => sample.map((terms) => mean(terms.map((term) => term?.[0])));
  const before = partsOf(a);
  const differs = a.length === b.length && partsOf(b).some((part, item) => part !== before[item]);
  return { a: ratioOf(a), b: ratioOf(b), differs };
}
function countsOf({ golden }, seen) {
  const [defect, failed] = [Number(golden === "fail"), Number(seen === "fail")];
  return { covered: Number(seen !== null), defect, tp: failed * defect, fp: failed * (1 - defect) };
}
function estimate(name, { a, b }, z) {
  const values = { a: a ? round(a.value) : null, b: b ? round(b.value) : null };
  if (!a || !b) return { ...values, difference: null, interval: null };
  const [difference, margin] = [b.value - a.value, marginOf(a, b, z)];
  const isGain = difference > 0 !== (name === "falseAlarmRate");
  return {
    ...values,
    difference: round(difference),
    interval: [round(Math.max(-1, difference - margin)), round(Math.min(1, difference + margin))],
    ...Math.abs(difference) > margin && { change: isGain ? "better" : "worse" }
  };
}
function round(value) {
  return Number(value.toFixed(10)) + 0;
}
function neededFor(measured, items, z) {
  const clearWith = (projection) => DECIDING_METRICS.find((name) => {
    const { a, b } = measured[name];
    return a && b && Math.abs(b.value - a.value) > marginOf(a, b, z, projection);
  });
  const fewest = Math.min(items[0]?.a.length ?? 1, items[0]?.b.length ?? 1);
  for (let repeats2 = Math.max(fewest + 1, ENOUGH_REPEATS); repeats2 <= MAX_REPEATS; repeats2++) {
    const metric = clearWith({ repeats: repeats2 });
    if (metric) return { metric, repeats: repeats2, items: null };
  }
  const repeats = fewest < ENOUGH_REPEATS ? ENOUGH_REPEATS : null;
  for (let scale = 1.1; scale <= MAX_SCALE; scale *= 1.1) {
    const metric = clearWith({ scale });
    if (metric) return { metric, repeats, items: Math.ceil(items.length * scale) };
  }
  return { metric: null, repeats, items: null };
}

// src/evaluation/compare/pair-items.ts
function pairItems(a, b) {
  const reports = [...a, ...b].map(measuredItems);
  const pairing = { paired: [], unshared: [], disputed: [] };
  for (const [key, { item }] of new Map(reports.flatMap((items) => [...items]))) {
    const sightings = reports.flatMap((items) => items.get(key) ?? []);
    const observed = sightings.map(({ observations }) => observations);
    if (sightings.length < reports.length) pairing.unshared.push(item);
    else if (sightings.some((other) => other.item.golden !== item.golden)) pairing.disputed.push(item);
    else pairing.paired.push({ ...item, a: observed.slice(0, a.length).flat(), b: observed.slice(a.length).flat() });
  }
  return pairing;
}
function repeatsIn({ specs }) {
  return specs.flatMap(({ checks }) => checks).reduce((most, { verdicts }) => Math.max(most, verdicts?.length ?? 1), 1);
}
function measuredItems(report) {
  const length = repeatsIn(report);
  const measured = report.specs.flatMap(({ name, golden, items }) => {
    const results = byId(items);
    return (golden?.items ?? []).flatMap(({ id, text, verdict }) => {
      const result = results.get(id);
      if (!result || result.notRun) return [];
      const { stale, repeats, predicted, covered } = result;
      const seen = repeats ?? [predicted ?? (covered ? "listed" : null)];
      const item = { spec: name, id, text, golden: stale ? stale === "fixed" ? "pass" : "fail" : verdict };
      return { item, observations: Array.from({ length }, (_, repeat) => seen[repeat]) };
    });
  });
  const alike = groupBy(measured, ({ item }) => `${item.spec}
${fold(item.text)}`);
  return new Map([...alike].flatMap(([key, entries]) => entries.map((entry, nth) => [`${key}
${nth}`, entry])));
}
function withoutGaps(observations) {
  return observations.filter((seen) => seen !== void 0);
}

// src/evaluation/compare/moved.ts
function movedItems(items) {
  const moved = items.flatMap(({ a: seenByA, b: seenByB, ...item }) => {
    const repeats = { a: withoutGaps(seenByA), b: withoutGaps(seenByB) };
    const [a, b] = [mostlyOf(repeats.a), mostlyOf(repeats.b)];
    const isListedOnly = a === "listed" || b === "listed";
    const merit = (seen) => {
      const isRight = !isListedOnly && seen === "fail" === (item.golden === "fail");
      return 2 * Number(isRight) + Number(seen !== null);
    };
    const gain = merit(b) - merit(a);
    if (a === b || isListedOnly && gain === 0) return [];
    return [{ ...item, a, b, change: gain === 0 ? "neutral" : gain > 0 ? "better" : "worse", repeats }];
  });
  return ["worse", "better", "neutral"].flatMap((change) => moved.filter((item) => item.change === change));
}
function mostlyOf(repeats) {
  const verdict = majority(repeats.map((seen) => seen === "listed" ? "blocked" : seen));
  return verdict === "blocked" && !repeats.includes("blocked") ? "listed" : verdict;
}
function movedFaults(a, b) {
  const triedIn = (reports) => groupBy(
    reports.flatMap(({ mutation }) => mutation?.faults ?? []),
    ({ id, status }) => status === "no-effect" ? null : id
  );
  const caught = (tries) => count(tries, ({ status }) => status === "caught") / tries.length;
  const earlier = triedIn(a);
  const moved = [...triedIn(b)].flatMap(([id, tries]) => {
    const before = earlier.get(id);
    if (!before || caught(before) === caught(tries)) return [];
    return { id, description: tries[0]?.description ?? "", a: caught(before), b: caught(tries) };
  });
  return moved.sort((one, other) => one.b - one.a - (other.b - other.a));
}

// src/evaluation/compare/compare-testers.ts
var DIFFERENT_SPECS = "A and B tested different specs, so their figures say nothing about which tester is better. Run both on the same specs.";
function compareTesters(a, b) {
  checkRepeats(a);
  checkRepeats(b);
  const pairing = pairItems(reportsOf(a), reportsOf(b));
  const { paired } = pairing;
  const sides = {
    a: sideOf(
      a,
      paired.map((item) => item.a)
    ),
    b: sideOf(
      b,
      paired.map((item) => item.b)
    )
  };
  if (paired.length === 0 && (sides.a.mutationScore === null || sides.b.mutationScore === null)) {
    throw new InputError(whyUnpaired(a, b, pairing));
  }
  const comparison = {
    format: 1,
    ...estimateMetrics(paired),
    paired: { items: paired.length, defects: count(paired, ({ golden }) => golden === "fail") },
    ...sides,
    items: movedItems(paired),
    faults: movedFaults(reportsOf(a), reportsOf(b)),
    warnings: warningsOf(a, b, pairing)
  };
  const [testedByA, testedByB] = [testedSpecs(a), testedSpecs(b)];
  if (testedByA.length === 0 || testedByB.length === 0 || testedByA.some((spec) => testedByB.includes(spec)))
    return comparison;
  for (const estimate2 of Object.values(comparison.metrics)) estimate2.change = void 0;
  return {
    ...comparison,
    verdict: "no-clear-difference",
    needed: void 0,
    warnings: [DIFFERENT_SPECS, ...comparison.warnings]
  };
}
function reportsOf({ files }) {
  return files.map(({ report }) => report);
}
function whyUnpaired(a, b, { disputed }) {
  const unscored = [...a.files, ...b.files].find(({ report }) => report.metrics.items === 0);
  if (unscored) {
    return `${unscored.path}: was scored against no golden item, so there is nothing to compare. Add a golden, or run both sides with --mutate.`;
  }
  const scoredIn = (side) => listOf([
    ...new Set(reportsOf(side).flatMap(({ specs }) => specs.flatMap(({ name, golden }) => golden ? name : [])))
  ]);
  const cause = disputed.length > 0 ? "no golden item has the same right verdict in all" : "no golden item is in all";
  return `The reports have different goldens: ${cause} of them. ${a.name} scores ${scoredIn(a)}, and ${b.name} scores ${scoredIn(b)}. Score both against the same goldens.`;
}
function sideOf(side, items) {
  const reports = reportsOf(side);
  const repeats = sum(reports.map(repeatsIn));
  const perRepeat = (read) => sum(reports.map(({ usage }) => read(usage))) / repeats;
  const isPriced = reports.every(({ usage }) => usage.cost !== void 0);
  return {
    name: side.name,
    reports: side.files.map(({ path }) => path),
    repeats,
    tester: reports[0]?.tester ?? null,
    consistency: meanOrNull(items.flatMap(agreementOf)),
    mutationScore: meanOrNull(reports.flatMap(({ mutation }) => mutation?.score ?? [])),
    usage: {
      modelCalls: perRepeat(({ modelCalls }) => modelCalls),
      tokens: perRepeat(({ promptTokens, completionTokens }) => promptTokens + completionTokens),
      cost: isPriced ? perRepeat(({ cost = 0 }) => cost) : null,
      seconds: perRepeat(({ seconds }) => seconds)
    }
  };
}
function meanOrNull(values) {
  return values.length > 0 ? mean(values) : null;
}
function agreementOf(observations) {
  const seen = withoutGaps(observations);
  const pairsIn = ({ length }) => length * (length - 1);
  return seen.length > 1 ? [sum([...groupBy(seen, String).values()].map(pairsIn)) / pairsIn(seen)] : [];
}

// src/project/repeats.ts
import { posix } from "node:path";
async function readRepeats(given, root) {
  const { paths, named } = await findFiles(given, { root, nouns: "reports", inFolder: "**/*.json" });
  const reports = [];
  for (const path of paths) {
    const file = await readText(path, { root });
    const isReport = named || posix.basename(path) === "report.json" || valueAt(parseJson(file).value, ["gate"]) !== void 0;
    if (isReport) reports.push({ path, report: parseReport(file) });
  }
  if (reports.length > 0) return reports;
  throw new InputError(`${given}: holds no Specgate report. Give a report.json, or a folder with one for each repeat.`);
}

// src/reporters/compare/html.ts
var STYLE = `
.plot { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0 1.25rem; align-items: center;
  margin: .75rem 0; padding: 1rem 2rem .5rem 1rem; }
.plot svg { display: block; width: 100%; height: 2.25rem; overflow: visible; }
.plot svg text { fill: var(--soft); font-size: 12px; }
.plot svg line { stroke: var(--line); }
.plot svg .zero { stroke: var(--soft); }
.plot svg .interval { stroke: currentColor; stroke-width: 3; stroke-linecap: round; }
.plot svg circle { fill: var(--card); stroke: currentColor; stroke-width: 2; }
.plot svg .clear { fill: currentColor; }
.plot .unclear { color: var(--soft); }
.plot .better { color: var(--good); }
.plot .worse { color: var(--bad); }
.plot figcaption { display: block; grid-column: 1 / -1; }
@media (max-width: 36rem) { .plot { grid-template-columns: minmax(0, 1fr); padding-inline: 1.5rem; } }
`;
var TONES = { better: "good", worse: "bad", mixed: "warn", "no-clear-difference": void 0 };
var AXES = [0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8];
function renderComparisonHtml(comparison) {
  const { verdict, a, b, paired, items, faults, warnings } = comparison;
  const hasItems = paired.items > 0;
  return page({
    title: HEADLINES[verdict],
    subtitle: markup`Specgate comparison · A is <code>${a.name}</code> · B is <code>${b.name}</code>`,
    tone: TONES[verdict],
    style: STYLE,
    body: [
      markup`<p>${explanationOf(comparison)}</p>`,
      section("Warnings", list(warnings)),
      hasItems && section(
        "Figures",
        plot(comparison),
        htmlTable(metricsTable(comparison)),
        markup`<p class="soft">${methodOf(comparison)}</p>`
      ),
      section("Consistency and cost", htmlTable(sidesTable(comparison))),
      hasItems && section(
        "Items that moved",
        items.length > 0 ? htmlTable(itemsTable(items)) : markup`<p class="soft">None.</p>`
      ),
      section("Injected faults that moved", faults.length > 0 && htmlTable(faultsTable(faults)))
    ]
  });
}
function plot(comparison) {
  const metrics = metricsOf(comparison);
  const widest = Math.max(...metrics.flatMap(({ interval }) => interval ?? []).map(Math.abs));
  const reach = AXES.find((axis) => axis >= widest) ?? 1;
  const x = (value) => `${(50 + 50 * value / reach).toFixed(2)}%`;
  const ticks = [-1, -0.5, 0, 0.5, 1].map((share) => share * reach);
  const grid = ticks.map(
    (tick) => markup`<line${tick === 0 && markup` class="zero"`} x1="${x(tick)}" x2="${x(tick)}" y2="100%"/>`
  );
  const rows = metrics.map(({ label, difference, interval, change }) => {
    if (difference === null || interval === null) return void 0;
    const [low, high] = interval;
    const description = `${label}: ${points(difference)} points, between ${points(low)} and ${points(high)}, ${change ?? "unclear"}`;
    return markup`<span>${label}</span><svg class="${change ?? "unclear"}" role="img"><title>${description}</title>${grid}
<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/>
<circle${change && markup` class="clear"`} cx="${x(difference)}" cy="50%" r="5"/></svg>\n`;
  });
  const labels = ticks.map(
    (tick) => markup`<text x="${x(tick)}" y="16" text-anchor="middle">${points(tick).replace(".0", "")}</text>`
  );
  return markup`<figure class="card plot">${rows}<span></span><svg aria-hidden="true">${labels}</svg>
<figcaption class="soft">B − A in percentage points. A filled dot marks an interval that does not hold zero.</figcaption></figure>`;
}

// src/pipeline/compare.ts
async function compare(a, b, { project, outDir }) {
  const comparison = compareTesters(
    { name: a, files: await readRepeats(a, project) },
    { name: b, files: await readRepeats(b, project) }
  );
  const page2 = join(outDir, "compare.html");
  await checkOutDir(project, outDir);
  await writeAtomic(page2, renderComparisonHtml(comparison));
  return { comparison, page: page2 };
}
export {
  compare
};
