import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  buildReport,
  findRenames
} from "./chunk-EBXV4OQZ.js";
import {
  checksToReplay,
  editedConditions
} from "./chunk-NVUXVCY4.js";
import {
  assignWritten,
  checkUsers,
  pinWritten
} from "./chunk-V4J3ROC5.js";
import {
  checkReferences,
  readKnowledge
} from "./chunk-ODJ2YGTA.js";
import {
  scoreMutation
} from "./chunk-KEDRHCY7.js";
import {
  conditionsOf
} from "./chunk-FFLCOUHA.js";
import {
  shown
} from "./chunk-FCHDLI7I.js";
import {
  withWritten
} from "./chunk-H4IMPZZJ.js";
import "./chunk-4SKDN64M.js";
import {
  Meter
} from "./chunk-IQSV5TYG.js";
import "./chunk-ITOZU2D3.js";
import "./chunk-JC2Q3HFQ.js";
import "./chunk-GQKLT2VE.js";
import {
  selectChecks
} from "./chunk-ZGMP7RP3.js";
import {
  reviewed
} from "./chunk-5WLOWUG6.js";
import {
  connect
} from "./chunk-GKELCMTU.js";
import {
  toBaseline
} from "./chunk-SAAIYJUQ.js";
import {
  lastReport
} from "./chunk-RQXUU26H.js";
import {
  removeEvidence
} from "./chunk-A7KPSXCW.js";
import "./chunk-GCIXLEA5.js";
import "./chunk-RZEMBORG.js";
import "./chunk-MMEK2RTY.js";
import "./chunk-VADIV67J.js";
import "./chunk-W6CQNS2O.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-DFDGRHK3.js";
import "./chunk-VNM6BUA6.js";
import "./chunk-P6G72H5K.js";
import "./chunk-NXFSFSIW.js";
import {
  shareOf
} from "./chunk-6AMIUX7F.js";
import "./chunk-OPEGG72R.js";
import "./chunk-JS4N2UF5.js";
import {
  setAsideOutputs
} from "./chunk-KV2YGACI.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import {
  combineRepeats
} from "./chunk-KSGC2BZU.js";
import {
  doubledLocks,
  loadSuite,
  selectSpecs,
  strayChecksFiles,
  strayGoldens
} from "./chunk-JM7V52EQ.js";
import {
  parseGoldens,
  readGoldenFile
} from "./chunk-HM3J2PQN.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import {
  byId
} from "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  insideProject
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/evaluation/gate/rerun.ts
function checksToRerun(report) {
  const entries = report.specs.map((spec) => {
    const again = spec.checks.filter((check) => isDoubtful(report, spec, check) || isSuperseded(report, spec, check));
    return [spec.name, again.map(({ id }) => id)];
  });
  return new Map(entries.filter(([, ids]) => ids.length > 0));
}
function isDoubtful({ gate }, spec, check) {
  if (check.origin !== "new" || check.verdicts || check.verdict === null) return false;
  return gate.changes.some((change) => {
    if (change.spec !== spec.name) return false;
    if (change.kind === "newly-blocked") return change.check === check.id;
    if (change.kind !== "tester-worse" || change.item !== check.golden) return false;
    return check.verdict === "fail" || spec.items.find(({ id }) => id === change.item)?.cell !== "fp";
  });
}
function isSuperseded({ gate }, spec, check) {
  if (check.origin === "new" || check.verdict !== "fail") return false;
  if (spec.golden?.items.some(({ id, verdict }) => id === check.golden && verdict === "fail")) return false;
  return gate.waived.some(
    ({ kind, refs = [] }) => kind === "app-regression" && refs.some((ref) => ref.spec === spec.name && ref.check === check.id)
  );
}

// src/pipeline/baseline-replays.ts
async function withBaselineReplays(run2, { before, conditions, scope }, replay) {
  const checks = before ? checksToReplay(before, { ...run2, lock: run2.checklist, conditions }, scope) : [];
  if (checks.length === 0) return run2;
  const replays = await replay(run2.name, checks, before?.conditions ?? conditions).catch((error) => {
    if (!(error instanceof Outage)) throw error;
    return checks.map(({ id, text }) => ({ id, text, verdict: null, notRun: error.message }));
  });
  const isLoginOutdated = editedConditions(before?.conditions, conditions).includes("users") && !run2.checks.some(({ notRun: notRun2 }) => notRun2);
  return { ...run2, witnesses: [...run2.witnesses ?? [], ...isLoginOutdated ? replays.map(asBlocked) : replays] };
}
function asBlocked(result) {
  const { notRun: notRun2, outcome, ...rest } = result;
  if (outcome?.status !== "not-run" || outcome.outage !== "target") return result;
  return { ...rest, verdict: "blocked", observed: `With the baseline's users: ${notRun2}` };
}

// src/pipeline/plan.ts
import { resolve } from "node:path";
function modeOf({ oracle, checklistOnly }) {
  return oracle ? "oracle" : checklistOnly ? "checklist" : "run";
}
async function planRun(work, { filesDir, settings, baseline, last }) {
  const { specs, goldens, locks, checksFiles } = await loadSuite(filesDir, settings.specs);
  const goldenOf = (name) => goldens.find(({ spec }) => spec === name);
  const contents = specs.map((spec) => ({
    ...factsOf(spec),
    golden: goldenOf(spec.name),
    checks: [...checksFiles.get(spec.name)?.checks ?? [], ...locks.get(spec.name)?.checks ?? []]
  }));
  const renames = findRenames(baseline?.specs ?? [], contents);
  const newNames = new Map([...renames].map(([now, before]) => [before, now]));
  const earlier = new Map(baseline?.specs.map((spec) => [newNames.get(spec.name) ?? spec.name, spec]));
  const warnings = [];
  const owners = [...specs];
  for (const spec of specs.filter(({ name }) => !goldenOf(name))) {
    const golden = await goldenLeftBehind(earlier.get(spec.name), goldens, filesDir);
    if (!golden) continue;
    goldens.push({ ...golden, spec: spec.name });
    owners.push({ ...spec, path: golden.path.replace(/\.golden\.\w+$/, ".md") });
    warnings.push(`${golden.path} still scores ${spec.path}, as it did on the baseline. Rename it to match.`);
  }
  warnings.push(...await strayGoldens(filesDir, settings.specs, owners));
  warnings.push(...await strayChecksFiles(filesDir, specs, checksFiles), ...await doubledLocks(filesDir, specs));
  for (const [name, file] of work.oracle ? [] : checksFiles) {
    checkUsers(file, Object.keys(settings.tester.users));
    pinWritten(file, goldenOf(name));
  }
  const resumable = last?.incomplete.length && last.suite === settings.suite && last.mode === "oracle" === !!work.oracle;
  const matches = /* @__PURE__ */ new Map();
  const chosen = selectSpecs(specs, work.specs).map((spec) => {
    const committed = work.oracle ? void 0 : locks.get(spec.name);
    const recordings = work.oracle ? [] : (work.recordings ?? []).filter((lock) => lock.spec === spec.name);
    const unfinished = resumable ? last.specs.find(({ name }) => name === spec.name)?.lock : void 0;
    const resume = unfinished ?? recordings[0];
    const stored = [committed, unfinished, ...recordings, earlier.get(spec.name)?.lock].filter((lock) => !!lock);
    matches.set(
      spec.name,
      stored.flatMap((lock) => lock.matches)
    );
    return {
      spec,
      stored: stored.map(withoutMatches),
      resume: resume && withoutMatches(resume),
      fresh: work.fresh || (work.repeats ?? 1) > 1 && !settings.noModel,
      oracle: work.oracle ? reviewed(goldenOf(spec.name)).map((item) => ({ text: item.text, class: item.class })) : void 0,
      checklistOnly: work.checklistOnly,
      ...assignWritten(work.oracle ? void 0 : checksFiles.get(spec.name)),
      debug: { trace: work.trace || !!work.checks, printSteps: !!work.checks, pause: work.pause },
      // An ordinary pull request calls no model, so it leaves blocked checks as they are.
      retryBlocked: !baseline || Boolean(work.retryBlocked || work.update || work.checks)
    };
  });
  const known = chosen.map(({ spec: { name }, stored, written = [] }) => {
    const reported = [last, baseline].flatMap(
      (report) => report?.specs.find((spec) => spec.name === name)?.checks ?? []
    );
    const matched = reported.map(({ id, golden }) => ({ check: id, golden }));
    const generated = stored.flatMap(({ checks: checks2 }) => checks2).filter(({ source }) => source.kind !== "written");
    const { checks } = withWritten({ checks: generated }, written);
    return { name, checks, golden: goldenOf(name), matches: [...matches.get(name) ?? [], ...matched] };
  });
  const selected = work.checks && selectChecks(known, work.checks);
  if (selected && work.fresh) checkRecordable([...selected.values()].flat(), settings);
  const runnable = selected ? narrowed(chosen, selected, work.hint) : work.oracle ? withGoldens(chosen) : chosen;
  const missing = [...earlier].flatMap(([name, spec]) => specs.some((one) => one.name === name) ? [] : spec);
  const isSubset = runnable.length < specs.length || work.narrowed && await anyStillExists(missing, filesDir);
  const replays = modeOf(work) === "run";
  return {
    scope: {
      ...isSubset && { specs: runnable.map(({ spec }) => spec.name) },
      ...selected && { checks: [...new Set(runnable.flatMap(({ only = [] }) => only))] },
      ...work.shard && { shard: work.shard }
    },
    specs: shareOf(runnable, work.shard).map((assignment) => ({
      assignment,
      facts: { ...factsOf(assignment.spec), renamedFrom: renames.get(assignment.spec.name) }
    })),
    // With a model, each shard that took the spec could record other checks for it.
    faultShare: work.mutate && !settings.model ? faultShareOf(runnable, work.shard) : void 0,
    // The first shard replays them, since it always has a spec and so a browser.
    removed: replays && !isSubset && (work.shard?.index ?? 1) === 1 ? missing.map(({ name }) => name) : [],
    guards: replays ? earlier : /* @__PURE__ */ new Map(),
    goldens,
    matches,
    warnings
  };
}
function faultShareOf(assignments, shard) {
  const { length } = assignments;
  if (!shard || shard.total <= length) return void 0;
  const position = (shard.index - 1) % length;
  const share = { index: Math.ceil(shard.index / length), total: Math.ceil((shard.total - position) / length) };
  return assignments[position] && { assignment: assignments[position], share };
}
function factsOf({ name, path, text, paragraphs }) {
  return { name, path, text, plainText: paragraphs.map((paragraph) => paragraph.text).join("\n") };
}
function withoutMatches({ tester, paragraphs, checks }) {
  return { tester, paragraphs, checks };
}
async function goldenLeftBehind(before, used, root) {
  const path = before?.golden?.path;
  if (!path || used.some((golden2) => golden2.path === path) || !await exists(resolve(root, path))) return void 0;
  await insideProject(root, path);
  const [golden, ...others] = parseGoldens(await readGoldenFile(path, root));
  return others.length === 0 ? golden : void 0;
}
function withGoldens(assignments) {
  const some = assignments.filter(({ oracle }) => oracle?.length);
  if (some.length > 0) return some;
  throw new InputError("--oracle takes its checklist from a golden, and no selected spec has one with reviewed items.");
}
function narrowed(assignments, selected, hint) {
  return assignments.flatMap(({ fresh, ...assignment }) => {
    const only = selected.get(assignment.spec.name)?.map(({ id }) => id);
    if (!only) return [];
    const hints = hint === void 0 ? assignment.hints : new Map(only.map((id) => [id, hint]));
    return { ...assignment, only, redo: fresh ? only : void 0, hints };
  });
}
function checkRecordable(checks, { model }) {
  if (checks.every(({ source, recording }) => source.kind === "probe" || recording?.written)) {
    throw new InputError(`No model records ${checks[0]?.id}: it is a probe, or has written steps. Leave out --fresh.`);
  }
  if (!model) throw new InputError("Recording a check anew needs a model. Set one, or leave out --fresh.");
}
async function anyStillExists(specs, root) {
  const paths = specs.map(({ path, golden }) => path ?? golden?.path ?? ".");
  return (await Promise.all(paths.map((path) => exists(resolve(root, path))))).includes(true);
}

// src/pipeline/retry.ts
async function retry({ spec, oracle, written, hints, places }, first, doubtful, tester) {
  const ids = doubtful?.filter((id) => !written?.some((check) => check.id === id && check.recording));
  if (!ids?.length) return first;
  const { checklist } = first;
  const second = await tester.test({
    spec,
    oracle,
    written,
    hints,
    places,
    stored: checklist ? [checklist] : [],
    only: ids,
    redo: ids
  });
  const results = byId(second.checks);
  const checks = first.checks.map((check) => better(check, results.get(check.id)));
  const replaced = byId(first.checks.filter((check, index) => check !== checks[index] && !checks[index]?.notRun));
  const recorded = byId(second.checklist?.checks.filter(({ id }) => replaced.has(id)));
  const superseded = [...replaced.values()].filter(({ origin }) => origin !== "new");
  const replays = byId([...superseded, ...first.witnesses ?? []]);
  return {
    ...first,
    checks,
    checklist: checklist && { ...checklist, checks: checklist.checks.map((check) => recorded.get(check.id) ?? check) },
    ...replays.size > 0 && { witnesses: [...replays.values()] }
  };
}
function better(first, second) {
  const settled = second?.verdict === "pass" || second?.verdict === "fail";
  return second && (settled || second.notRun && first.origin === "new") ? second : first;
}

// src/pipeline/run.ts
async function run(work, job, signal, open) {
  const { project, filesDir = project, outDir, settings, secrets, progress, commit, approvals = [] } = job;
  progress.stage("Reading the specs");
  const meter = new Meter({ maxTokens: settings.budget.tokens });
  const baseline = toBaseline(job.baseline, modeOf(work));
  const last = await lastReport(outDir, progress);
  const plan = await planRun(work, { filesDir, settings, baseline: baseline.report, last });
  for (const warning of plan.warnings) progress.warn(warning);
  const { faultShare } = plan;
  const specs = (faultShare ? [faultShare] : plan.specs).map(({ assignment }) => assignment.spec);
  checkReferences(settings, specs);
  const knowledge = await readKnowledge(filesDir, settings.knowledge);
  for (const name of settings.unsetSecrets) progress.warn(`The secret ${name} has no value in the environment.`);
  const facts = plan.specs.map(({ facts: facts2, assignment }) => ({
    ...facts2,
    conditions: conditionsOf(assignment.spec, settings, project)
  }));
  async function judge(results) {
    const cutShort = results.runs.some((one) => one.notRun || one.checks.some((check) => check.notRun));
    progress.stage("Scoring");
    return buildReport({
      ...{ baseline, approvals, commit, settings: settings.gate, suite: settings.suite },
      ...{ mode: modeOf(work), scope: plan.scope, goldens: plan.goldens, stored: plan.matches },
      specs: facts,
      // A check that the browser's closing cut off does not know why the browser was closed.
      incomplete: signal.aborted && cutShort ? [messageOf(signal.reason)] : [],
      tester: null,
      mutation: work.mutate ? scoreMutation([]) : void 0,
      model: await connect(settings.matcher, { meter, secrets, signal }),
      usage: () => meter.usage(),
      ...results
    });
  }
  if (specs.length === 0) return judge({ runs: [] });
  progress.stage("Starting");
  let environment;
  try {
    environment = await open({
      ...{ project, filesDir, settings, secrets, progress, outDir, specs, knowledge, meter, signal },
      installBrowser: work.installBrowser
    });
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    const outage = secrets.redact(error.message);
    return judge({
      runs: notRun(plan, outage),
      ...faultShare && { mutation: { ...scoreMutation([]), notRun: outage } }
    });
  }
  try {
    const { tester, replay } = environment;
    const { repeats = 1 } = work;
    await setAsideOutputs(project, outDir);
    if (last) await removeEvidence(last, outDir);
    const tested = { tester: tester.id, target: secrets.redact(shown(new URL(environment.url))) };
    const mutating = {
      settings: settings.mutation,
      baseline: baseline.report,
      update: work.update,
      share: faultShare?.share
    };
    const injectFaults = work.mutate && await (await import("./mutate-275BL662.js")).prepareFaults(specs, tester.pool, mutating);
    progress.stage(`Testing ${tested.target}`);
    if (injectFaults && faultShare && plan.specs.length === 0) {
      const replayed = await tester.test(faultShare.assignment);
      const outage = replayed.notRun ?? replayed.checks.find((check) => check.notRun)?.notRun;
      const { mutation } = await injectFaults([replayed]);
      return await judge({ ...tested, runs: [], mutation: { ...mutation, ...outage && { notRun: outage } } });
    }
    const own = await Promise.all(plan.specs.map(({ assignment }) => repeat(assignment, repeats, tester)));
    const guard = (one) => {
      const conditions = facts.find(({ name }) => name === one.name)?.conditions ?? conditionsOf({}, settings, project);
      return withBaselineReplays(one, { before: plan.guards.get(one.name), conditions, scope: plan.scope }, replay);
    };
    const runs = await Promise.all(own.map(guard));
    const removed = await Promise.all(plan.removed.map((name) => guard({ name, checks: [] })));
    const removedSpecs = removed.map(({ name, witnesses = [] }) => ({ name, witnesses }));
    let results = { ...tested, runs, removedSpecs, mutation: void 0 };
    const first = await judge(results);
    const stored = new Map(first.specs.map(({ name, matches }) => [name, matches]));
    const doubtful = settings.model && repeats === 1 ? checksToRerun(first) : /* @__PURE__ */ new Map();
    if (doubtful.size === 0 && !injectFaults) return first;
    if (doubtful.size > 0) {
      progress.stage("Running again what got worse");
      const again = plan.specs.map(
        ({ assignment }, index) => retry(assignment, runs[index], doubtful.get(assignment.spec.name), tester).then(guard)
      );
      results = { ...results, runs: await Promise.all(again) };
    }
    if (injectFaults) results = { ...results, ...await injectFaults(results.runs) };
    return await judge({ ...results, stored });
  } finally {
    await environment.close();
  }
}
async function repeat(assignment, times, tester) {
  const runs = [];
  while (runs.length < times) runs.push(await tester.test(assignment));
  return combineRepeats(runs);
}
function notRun({ specs }, outage) {
  return specs.map(({ assignment: { spec, resume } }) => ({
    name: spec.name,
    checks: [],
    checklist: resume,
    notRun: outage
  }));
}
export {
  run
};
