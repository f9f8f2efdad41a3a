import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  f1Of,
  judgedItems,
  meanRates,
  metricsOf,
  pooledMetrics,
  ratio,
  withMetrics
} from "./chunk-ITOZU2D3.js";
import {
  ENOUGH_REPEATS,
  significantLoss
} from "./chunk-GQKLT2VE.js";
import {
  comparable,
  isRight,
  isWrong,
  itemOptionsIn,
  markStale,
  matchBySimilarity,
  matchedBy,
  pinsIn,
  reviewed,
  scoreItems
} from "./chunk-5WLOWUG6.js";
import {
  hasVerdicts
} from "./chunk-SAAIYJUQ.js";
import {
  applyApprovals
} from "./chunk-OPEGG72R.js";
import {
  flipCommand,
  listOf,
  nameOf,
  quote
} from "./chunk-JS4N2UF5.js";
import {
  keyOf
} from "./chunk-576ORNEA.js";
import {
  byId,
  compareText,
  count,
  groupBy,
  sum
} from "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  ITEM_CLASSES,
  SEVERITIES,
  failureOf
} from "./chunk-3E7CSDGW.js";
import {
  NEAR_SEPARATOR,
  isAction
} from "./chunk-7JSZTBQL.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";

// src/evaluation/gate/replays.ts
function track(before, now) {
  const [keysBefore, keysNow] = [keysIn(before), keysIn(now)];
  const entries2 = now.checks.flatMap((check) => keysNow(check).map((key) => ({ key, check })));
  const byKey = groupBy(entries2, ({ key }) => key);
  const replays = byId(now.witnesses);
  const alike = editedConditions(before.conditions, now.conditions).length === 0;
  return before.checks.flatMap((old) => {
    const keys = keysBefore(old);
    if (keys.length === 0 || old.verdict !== "pass" && old.verdict !== "fail" || !isSteady(old)) return [];
    const same = [...new Set(keys.flatMap((key) => byKey.get(key) ?? []).map(({ check }) => check))].filter(isSteady);
    const own = same.some(({ id }) => id === old.id) ? same.filter(({ id }) => id === old.id) : same;
    const replay = [replays.get(old.id) ?? []].flat().filter(({ key }) => key === void 0 || keys.includes(key));
    return { old, own, results: [...replay, ...own], replayed: replay.length > 0 || alike && own.length > 0 };
  });
}
function checksToReplay(before, now, scope) {
  const recorded = byId(before.lock?.checks);
  return track(before, now).filter(({ old, replayed }) => !replayed && selectsCheck(scope, old)).flatMap(({ old }) => recorded.get(old.id) ?? []);
}
function selectsCheck(scope, { id }) {
  return scope.checks?.includes(id) ?? true;
}
function editedConditions(before, now) {
  if (!before || !now) return [];
  const users = Object.fromEntries(Object.keys(before.users).map((name) => [name, now.users[name]]));
  const names = Object.keys({ ...before, ...now });
  return names.filter((name) => digest([before[name]]) !== digest([name === "users" ? users : now[name]]));
}
function keysIn({ lock }) {
  const stored = new Map(lock?.checks.filter(({ recording }) => recording).map((check) => [check.id, keyOf(check)]));
  return ({ id, key }) => [key, stored.get(id)].filter((each) => each !== void 0);
}
function isSteady({ verdict, verdicts = [] }) {
  return verdicts.every((each) => each === null || each === verdict);
}

// src/evaluation/gate/align.ts
function compareItems(pair, moved) {
  const { before, now } = pair;
  const checks = matchedAsNow(pair);
  const earlier = byId(scoreItems([...pair.unchanged.values()], checks, before.options));
  const stored = byId(before.items);
  const current = byId(now.items);
  const checksOf = groupBy(checks, ({ golden }) => golden);
  const unsure = [before, now].some(({ options, matchOutage }) => options.partial || matchOutage !== void 0);
  return [...pair.unchanged].flatMap(([oldId, item]) => {
    const was = earlier.get(item.id);
    const is = current.get(item.id);
    if (!was || !is || was.notRun || is.notRun || explained(checksOf.get(item.id) ?? [], moved)) return [];
    if (unsure && !(was.checks.every((id) => pair.later.has(id)) && is.checks.every((id) => pair.earlier.has(id)))) {
      return [];
    }
    const { stale, predicted } = stored.get(oldId) ?? {};
    if (is.stale && !stale) return [];
    return [
      { spec: now.name, item, before: stale && predicted === was.predicted ? markStale(was, stale) : was, now: is }
    ];
  });
}
function explained(checks, moved) {
  const failed = checks.filter(({ verdict }) => verdict === "fail");
  if (failed.length > 0 && failed.every(({ id }) => moved.has(id))) return true;
  return checks.some(({ id, verdict }) => verdict === "pass" && moved.has(id));
}
function matchedAsNow({ before, now, later, earlier, successors }) {
  const voted = new Map(now.baselineMatches?.map(({ check, golden }) => [check, golden]));
  const guessing = matchedBy("similarity", now).some(({ id }) => !earlier.has(id));
  const downgraded = new Set(guessing ? matchedBy("model", before) : []);
  const guesses = downgraded.size > 0 ? matchBySimilarity(
    before.checks.map(({ text }) => text),
    reviewed(now.golden)
  ) : void 0;
  function matchOf(old) {
    const twin = later.get(old.id);
    const ownPins = old.pin !== void 0 && twin?.pin !== void 0 && twin.pin === twin.golden;
    if (twin && !ownPins) return twin.golden;
    if (voted.has(old.id)) return voted.get(old.id) ?? null;
    if (downgraded.has(old)) return guesses?.get(old.text) ?? null;
    return successors.get(old.golden ?? "")?.id ?? null;
  }
  return before.checks.map((old) => ({ ...old, golden: matchOf(old) }));
}
function scoreAsBefore({ before, now, earlier, successors, unchanged }) {
  const items = reviewed(before.golden);
  const oldIds = new Map([...successors].map(([id, item]) => [item.id, id]));
  const texts = new Map(items.map(({ id, text }) => [id, text]));
  let guesses;
  function matchOf(check) {
    const twin = earlier.get(check.id);
    if (twin) return twin.golden;
    const id = oldIds.get(check.golden ?? "");
    const wordingKept = id !== void 0 && (unchanged.has(id) || successors.get(id)?.text === texts.get(id));
    if (wordingKept || id !== void 0 && check.pin === check.golden) return id;
    if (unchanged.size === items.length) return null;
    guesses ??= matchBySimilarity(
      now.checks.map(({ text }) => text),
      items
    );
    const guess = guesses.get(check.text) ?? null;
    return unchanged.has(guess ?? "") ? null : guess;
  }
  const checks = now.checks.map((check) => ({ ...check, golden: matchOf(check) }));
  return byId(scoreItems(items, checks, now.options));
}

// src/evaluation/gate/pair.ts
function pairSpecs(before, now) {
  const checks = pairUp(before.checks, now.checks, [
    ({ id, text, pin }) => JSON.stringify({ id, text, pin }),
    ({ text, pin }) => JSON.stringify({ text, pin }),
    ({ text }) => text,
    // Imported results may be numbered by position, so only the tester's ids identify a check.
    ({ id, origin }) => origin && id
  ]);
  const items = pairUp(reviewed(before.golden), reviewed(now.golden), [
    ({ id, text }) => `${id}
${text}`,
    ({ text }) => comparable(text),
    ({ id }) => id
  ]);
  const kept = items.filter(([old, item]) => old.verdict === item.verdict && sameWording(old, item));
  return {
    before,
    now,
    later: new Map(checks.map(([old, check]) => [old.id, check])),
    earlier: new Map(checks.map(([old, check]) => [check.id, old])),
    tracked: track(before, now),
    successors: new Map(items.map(([old, item]) => [old.id, item])),
    unchanged: new Map(kept.map(([old, item]) => [old.id, item]))
  };
}
function sameWording(a, b) {
  return a.text === b.text || comparable(a.text) === comparable(b.text);
}
function addedItems({ now, successors }) {
  const known = new Set(successors.values());
  return reviewed(now.golden).filter((item) => !known.has(item));
}
function pairUp(olds, news, keys) {
  const inOrder = (values) => new Set(values.toSorted((a, b) => compareText(a.id, b.id)));
  const left = inOrder(olds);
  const right = inOrder(news);
  const pairs = [];
  for (const key of keys) {
    const waiting = groupBy(right, key);
    for (const old of left) {
      const partner = waiting.get(key(old) ?? "")?.shift();
      if (!partner) continue;
      pairs.push([old, partner]);
      left.delete(old);
      right.delete(partner);
    }
  }
  return pairs;
}

// src/evaluation/gate/app.ts
function settleFlaky(spec, before) {
  if (!before || !spec.checks.some(({ flaky }) => flaky)) return spec.checks;
  const failed = new Set(track(before, spec).flatMap(({ old, own }) => old.verdict === "fail" ? own : []));
  return spec.checks.map((check) => check.flaky && failed.has(check) ? { ...check, verdict: "fail" } : check);
}
function appChanges(pair) {
  return pair.tracked.flatMap(({ old, results, replayed }) => {
    const item = itemOf(pair, old);
    if (old.verdict === "pass") {
      const replay2 = results.find(({ verdict, confirmed }) => verdict === "fail" && confirmed);
      return replay2 ? { old, replay: replay2, item, kind: "broke" } : [];
    }
    const replay = results.at(-1);
    const holds = replayed && results.every(({ verdict, flaky }) => verdict === "pass" && !flaky);
    return replay && holds ? { old, replay, item, kind: "fixed" } : [];
  });
}
function itemOf({ successors, later, now }, old) {
  const matched = later.get(old.id)?.golden;
  return successors.get(old.golden ?? "") ?? reviewed(now.golden).find(({ id }) => id === matched);
}
function markStaleItems(pair, changes, { warnings }) {
  const { before, now } = pair;
  const changed = new Set(changes.map(({ old }) => old));
  const broken = new Set(changes.map(({ kind, item }) => kind === "broke" && item?.id));
  const failures = groupBy(before.checks, (old) => old.verdict === "fail" ? itemOf(pair, old)?.id : null);
  const earlier = byId(before.items);
  const carried = new Map([...pair.unchanged].map(([id, item]) => [item.id, earlier.get(id)?.stale]));
  return now.items.map((result) => {
    const { id, cell } = result;
    if (cell !== "fp" && cell !== "fn") return result;
    const stale = cell === "fp" ? "broke" : "fixed";
    if (carried.get(id) === stale) {
      warnings.push(`The golden is still out of date for ${now.name}/${id}. Run: ${flipCommand(now.name, id)}`);
      return markStale(result, stale);
    }
    const proven = stale === "broke" ? broken.has(id) : failures.get(id)?.every((old) => changed.has(old));
    return proven ? markStale(result, stale) : result;
  });
}
function judgeApp(pair, changes, result) {
  const { name: spec, items, checks } = pair.now;
  function regression(ref, message, by) {
    result.reasons.push({ kind: "app-regression", message: `${nameOf(ref)}: ${message}`, refs: [ref], by });
  }
  for (const { old, replay, item, kind } of changes) {
    const ref = { spec, item: item?.id, check: replay.id };
    const [before, after] = kind === "broke" ? ["pass", "fail"] : ["fail", "pass"];
    const message = `${quote(old.text)} ${before}ed on the baseline and ${kind === "broke" ? "fails" : "passes"} now.`;
    const isStale = item && items.some(({ id, stale }) => id === item.id && stale);
    const command = isStale && { command: flipCommand(spec, item.id) };
    result.changes.push({ kind: `app-${kind}`, ...ref, message, before, after, ...command });
    if (kind === "broke") regression(ref, message, waiverIn(pair, item));
  }
  const promised = byId(addedItems(pair).filter(({ verdict }) => verdict === "pass"));
  for (const check of checks.filter(({ verdict, confirmed }) => verdict === "fail" && confirmed)) {
    const item = promised.get(check.golden ?? "");
    if (!item || changes.some(({ replay }) => replay === check)) continue;
    const ref = { spec, item: item.id, check: check.id };
    const message = `This change adds the item as Pass, but ${quote(check.text)} fails.`;
    result.changes.push({ kind: "app-broke", ...ref, message, after: "fail" });
    regression(ref, message);
  }
}
function waiverIn({ before, successors }, item) {
  const wasFail = reviewed(before.golden).some(({ id, verdict }) => verdict === "fail" && successors.get(id) === item);
  return item?.verdict === "fail" && !wasFail ? `this change, which marks ${item.id} as Fail in the golden` : void 0;
}

// src/evaluation/gate/tester.ts
var FIGURES = [
  {
    name: "fn",
    label: "Missed defects (FN)",
    truth: "fail",
    bad: ({ cell }) => cell === "fn",
    badRepeat: (verdict) => verdict !== "fail"
  },
  {
    name: "fp",
    label: "False alarms (FP)",
    truth: "pass",
    bad: ({ cell }) => cell === "fp",
    badRepeat: (verdict) => verdict === "fail"
  },
  {
    name: "covered",
    label: "Items that no check covers",
    bad: ({ covered }) => !covered,
    badRepeat: (verdict) => verdict === null
  }
];
function gotWorse(before, now) {
  return isRight(before) && isWrong(now) || before.covered && !now.covered;
}
function judgeTester(compared, settings, imported, result) {
  const caveat = imported ? " These are imported results, so a change in the app would look the same." : "";
  for (const figure of FIGURES) {
    const relevant = compared.filter(({ before, now }) => !figure.truth || before.cell && now.cell);
    const tolerance = settings.tolerance[figure.name];
    const sampled = relevant.filter((each) => repeated(each) && concerns(figure, each));
    const noisy = sampled.some(({ before, now }) => varies(figure, before) || varies(figure, now));
    const counted = noisy ? relevant.filter((each) => !repeated(each)) : relevant;
    for (const loss of [
      byCount(figure, counted, tolerance, settings.strict),
      noisy && byRepeats(figure, sampled, tolerance)
    ]) {
      if (!loss) continue;
      const refs = loss.worse.map(refOf);
      const message = (names) => `${figure.label} ${loss.trend}. Worse: ${names}.${loss.fails ? caveat : ""}`;
      if (loss.fails) result.reasons.push({ kind: "tester-regression", message, refs });
      else result.warnings.push(message(listOf(refs.map(nameOf))));
    }
  }
  for (const comparison of compared) {
    const { item, before, now } = comparison;
    const worse = gotWorse(before, now);
    if (!worse && !gotWorse(now, before)) continue;
    const [was, is] = [describe(before), describe(now)];
    result.changes.push({
      kind: worse ? "tester-worse" : "tester-better",
      ...refOf(comparison),
      message: `${quote(item.text)} was ${was}, and is now ${is}.`,
      before: was,
      after: is
    });
  }
}
function byCount(figure, compared, tolerance, strict) {
  const worse = compared.filter(({ before, now }) => !figure.bad(before) && figure.bad(now));
  if (worse.length === 0) return void 0;
  const was = count(compared, ({ before }) => figure.bad(before));
  const is = count(compared, ({ now }) => figure.bad(now));
  const rose = `rose from ${was} to ${is}`;
  if (is - was > tolerance) return { fails: true, trend: rose, worse };
  if (strict && worse.length > tolerance) {
    return { fails: true, trend: `gained ${plural(worse.length, "item")}, and the gate is strict`, worse };
  }
  const trend = is > was ? `${rose}, within the tolerance of ${tolerance}` : "did not rise, but are not the same items";
  return { fails: false, trend, worse };
}
function byRepeats(figure, own, tolerance) {
  const loss = ({ before, now }) => badRate(figure, now) - badRate(figure, before);
  const losses = own.map(loss);
  const lost = own.filter((each) => loss(each) === 1);
  if (figure.name === "fn" && lost.length - count(losses, (each) => each === -1) > tolerance) {
    return {
      fails: true,
      trend: `rose: ${plural(lost.length, "defect")} went from always found to never found`,
      worse: lost
    };
  }
  const worse = own.filter((each) => loss(each) > 0).sort((a, b) => loss(b) - loss(a));
  const rise = Number(sum(losses).toFixed(2));
  const rose = `rose by ${rise} in an average repeat`;
  if (rise > 0 && significantLoss(losses)) {
    const fails = rise > tolerance;
    return {
      fails,
      trend: `${rose}, ${fails ? "more than chance explains" : `within the tolerance of ${tolerance}`}`,
      worse
    };
  }
  return rise > 0 ? { fails: false, trend: `${rose}, which chance alone could explain`, worse } : void 0;
}
function concerns({ truth }, { item, before, now }) {
  return !truth || item.verdict === truth && !before.stale && !now.stale;
}
function badRate(figure, { repeats = [] }) {
  return count(repeats, figure.badRepeat) / repeats.length;
}
function varies(figure, result) {
  return ![0, 1].includes(badRate(figure, result));
}
function repeated({ before, now }) {
  return [before, now].every(({ repeats = [] }) => repeats.length >= ENOUGH_REPEATS);
}
function refOf({ spec, item }) {
  return { spec, item: item.id };
}
function describe({ cell, covered, predicted }) {
  if (!covered) return cell === "fn" ? "missed (on no check)" : "on no check";
  if (predicted === "blocked") return cell === "fn" ? "missed (blocked)" : "blocked";
  return cell ? { tp: "found", fp: "a false alarm", fn: "missed", tn: "rightly passed" }[cell] : "listed";
}

// src/evaluation/gate/golden-edits.ts
function judgeGoldenEdits(pair, moved, compared, result) {
  const { before, now } = pair;
  const spec = now.name;
  if (before.golden && !now.golden) {
    const message = `The golden was removed, with its ${plural(reviewed(before.golden).length, "item")}.`;
    result.changes.push({ kind: "golden-edit", spec, message });
    result.reasons.push({ kind: "golden-edit", message: `${spec}: ${message}`, refs: [{ spec }] });
    return;
  }
  const rematched = rematchedChecks(pair);
  for (const change of [...itemEdits(pair), ...pinEdits(pair), ...rematched.map((check) => matchEdit(pair, check))]) {
    result.changes.push(change);
  }
  const asBefore = scoreAsBefore(pair);
  const checksOf = groupBy(before.checks, ({ golden }) => golden);
  const comparisons = new Map(compared.map((comparison) => [comparison.item, comparison]));
  const rematchedIds = new Set(rematched.map(({ id }) => id));
  for (const was of before.items) {
    const would = asBefore.get(was.id);
    if (!would || was.stale || would.notRun || explained(checksOf.get(was.id) ?? [], moved)) continue;
    const item = pair.successors.get(was.id);
    const ref = { spec, item: item?.id ?? was.id };
    const fail = (message) => void result.reasons.push({ kind: "golden-edit", message: `${nameOf(ref)} ${message}`, refs: [ref] });
    if (!item || !pair.unchanged.has(was.id)) {
      if (isRight(was) && isWrong(would)) {
        fail(
          `was ${item ? "edited" : "removed"}. The baseline got it right, and this run would get it wrong as it was.`
        );
      }
      continue;
    }
    const comparison = comparisons.get(item);
    if (!comparison || !gotWorse(was, would) || shows(comparison, was, would)) continue;
    const involved = [...would.checks, ...comparison.now.checks].filter((id) => rematchedIds.has(id));
    if (involved.length > 0) fail(`got worse, and the edited match of ${listOf(involved)} hides it.`);
    else result.warnings.push(`${nameOf(ref)} got worse by the baseline's matches, though not by this run's.`);
  }
}
function shows({ before, now }, was, would) {
  return isRight(was) && isWrong(would) ? isRight(before) && isWrong(now) : gotWorse(before, now);
}
function itemEdits(pair) {
  const base = { kind: "golden-edit", spec: pair.now.name };
  const show = ({ text, verdict }) => `${text} (${verdict})`;
  const drafts = byId(pair.now.golden?.items.filter(({ draft }) => draft));
  const edited = reviewed(pair.before.golden).flatMap((old) => {
    const item = pair.successors.get(old.id);
    if (!item) {
      return [{ ...base, item: old.id, message: drafts.has(old.id) ? "Made a draft." : "Removed.", before: show(old) }];
    }
    const edits = [
      old.verdict !== item.verdict && `Flipped to ${item.verdict}.`,
      !sameWording(old, item) && "Reworded.",
      old.id !== item.id && `Renumbered from ${old.id}.`,
      old.class !== item.class && "Class changed.",
      old.note !== item.note && "Note changed."
    ].filter(Boolean);
    if (edits.length === 0) return [];
    const texts = show(old) === show(item) ? {} : { before: show(old), after: show(item) };
    return [{ ...base, item: item.id, message: edits.join(" "), ...texts }];
  });
  return [
    ...edited,
    ...addedItems(pair).map((item) => ({ ...base, item: item.id, message: "Added.", after: show(item) }))
  ];
}
function pinEdits({ before, now }) {
  function only(side, other, verb) {
    const shared = new Set((other.golden ? pinsIn(other.golden) : []).map((pin) => JSON.stringify(pin)));
    return (side.golden ? pinsIn(side.golden) : []).filter((pin) => !shared.has(JSON.stringify(pin))).map(({ check, item }) => ({
      kind: "golden-edit",
      spec: now.name,
      item: item ?? void 0,
      message: `Pin ${verb}: ${quote(check)} to ${item ?? "nothing"}.`
    }));
  }
  return [...only(now, before, "added"), ...only(before, now, "removed")];
}
function rematchedChecks({ before, now, earlier, successors }) {
  if (!before.golden) return [];
  return now.checks.filter((check) => {
    const old = earlier.get(check.id);
    if (!old || (successors.get(old.golden ?? "")?.id ?? null) === check.golden) return false;
    return old.match === "pin" || check.match === "pin" || check.match === "stored" || old.text !== check.text;
  });
}
function matchEdit({ now, earlier }, check) {
  const old = earlier.get(check.id);
  return {
    kind: check.match === "pin" || old?.match === "pin" ? "golden-edit" : "lock-edit",
    spec: now.name,
    item: check.golden ?? void 0,
    check: check.id,
    message: `The match of ${quote(check.text)} changed.`,
    before: old?.golden ?? "nothing",
    after: check.golden ?? "nothing"
  };
}

// src/evaluation/gate/lock-edits.ts
function listLockEdits(pair, { changes, warnings }) {
  const { before, now } = pair;
  const generated = now.checks.filter(({ origin }) => origin !== "written");
  const isLive = generated.length > 0 && generated.every(({ origin }) => !origin || origin === "new");
  for (const { old, own, results } of pair.tracked) {
    const check = pair.later.get(old.id);
    const skipped = now.skipped?.find(({ id }) => id === old.id);
    const isByHand = skipped || old.origin === "written" || check?.origin === "written";
    if (own.length > 0 || isLive && !isByHand && results.every(({ verdict }) => verdict === old.verdict)) continue;
    if (check ? !check.fingerprint && !isByHand : now.options.partial) continue;
    changes.push({
      kind: "lock-edit",
      spec: now.name,
      item: pair.successors.get(old.golden ?? "")?.id,
      check: check?.id ?? old.id,
      message: skipped ? `${quote(old.text)} is skipped now: ${quote(skipped.why)}.` : describeEdit(old, check),
      before: difference(old, check),
      ...check && { after: difference(check, old) }
    });
  }
  const conditions = editedConditions(before.conditions, now.conditions);
  if (conditions.length > 0) {
    warnings.push(`This change edits ${listOf(conditions)}, so the baseline's checks were also replayed as before.`);
  }
  const unverified = now.checks.filter(
    ({ id, match, origin, verdict }) => match === "stored" && verdict === "fail" && origin === "replayed" && !pair.earlier.has(id)
  );
  if (unverified.length > 0 && before.golden) {
    const names = listOf(unverified.map(({ id, golden }) => `${id} to ${golden ?? "nothing"}`));
    warnings.push(`${now.name} has new failing checks whose stored matches come with this change: ${names}.`);
  }
}
function describeEdit(old, check) {
  const name = quote(old.text);
  if (old.origin === "written") return `The written check ${name} was ${check ? "edited" : "deleted"}.`;
  if (check?.origin === "written") return `The recording of ${name} was replaced by a written check.`;
  return `The recording of ${name} was ${!check ? "dropped" : check.origin === "new" ? "made anew" : "edited"}.`;
}
function difference(check, other) {
  const linesOf = ({ class: kind, source, expected = "", steps = [] } = {}) => [
    other ? source?.kind === "written" ? `A written ${kind} check` : `A ${kind} check from a ${source?.kind}` : "",
    expected,
    ...steps
  ];
  const own = linesOf(check).filter((line) => line && !linesOf(other).includes(line));
  return own.join("; ") || check.steps?.join("; ") || check.text;
}

// src/evaluation/gate/unproven.ts
function judgeBlocked(pair, compared, result) {
  const refs = [];
  const vacuous = new Set(pair.tracked.flatMap(({ results }) => results.filter(expectsNothing)));
  for (const { id } of vacuous)
    result.warnings.push(`${pair.now.name}/${id} expects nothing. Record it anew with --fresh.`);
  function add(check, item, before) {
    if (check?.verdict !== "blocked" || before !== "pass" && before !== "fail") return;
    if (vacuous.has(check) || refs.some((ref2) => ref2.check === check.id)) return;
    const ref = { spec: pair.now.name, item: item ?? void 0, check: check.id };
    const message2 = `${quote(check.text)} had a verdict on the baseline, and is blocked now.`;
    result.changes.push({ kind: "newly-blocked", ...ref, message: message2, before, after: "blocked" });
    refs.push(ref);
  }
  for (const { id, verdict } of pair.before.checks) add(pair.later.get(id), pair.later.get(id)?.golden, verdict);
  for (const { old, results } of pair.tracked) {
    for (const replay of results) add(replay, pair.successors.get(old.golden ?? "")?.id, old.verdict);
  }
  const checks = byId(pair.now.checks);
  for (const { item, before, now } of compared) {
    if (now.predicted === "blocked") for (const id of now.checks) add(checks.get(id), item.id, before.predicted);
  }
  const message = (names) => `Blocked now, with a verdict on the baseline: ${names}.`;
  if (refs.length > 0) result.reasons.push({ kind: "newly-blocked", message, refs });
}
function expectsNothing({ outcome }) {
  return outcome?.status === "blocked" && outcome.cause === "no-expectation";
}
function requireReplays({ tracked, now }, scope, { incomplete }) {
  const passed = tracked.filter(({ old }) => old.verdict === "pass" && selectsCheck(scope, old));
  const missing = passed.filter(({ replayed }) => !replayed).map(({ old }) => old.id);
  if (missing.length > 0 && now.notRun === void 0) {
    const advice = "Each shard needs the same baseline as the merge.";
    incomplete.push(`${now.name}: the baseline's recordings of ${listOf(missing)} were not replayed. ${advice}`);
  }
  for (const { old, results } of passed) {
    const failures = results.filter(({ verdict }) => verdict === "fail");
    if (failures.length === 0 || failures.some(({ confirmed }) => confirmed)) continue;
    incomplete.push(`${now.name}/${old.id} passed on the baseline and failed now, but not in two tries. Run it again.`);
  }
}

// src/evaluation/gate/compare.ts
function selects(scope, name) {
  return scope.specs?.includes(name) ?? true;
}
function baselineName({ name, renamedFrom }, baselineNames) {
  return baselineNames.has(name) ? name : renamedFrom ?? name;
}
function compare(run, baseline, settings, result) {
  const earlier = new Map(baseline.specs.map((spec) => [spec.name, spec]));
  const baselineNames = new Set(earlier.keys());
  const [optionsBefore, optionsNow] = [itemOptionsIn(baseline), itemOptionsIn(run)];
  const compared = [];
  function compareSpec(before, now, isRemoved = false) {
    const pair = pairSpecs({ ...before, options: optionsBefore(before) }, { ...now, options: optionsNow(now) });
    const changes = appChanges(pair);
    pair.now.items = markStaleItems(pair, changes, result);
    const moved = new Set(changes.map(({ old }) => old.id));
    const comparisons = compareItems(pair, moved);
    compared.push(...comparisons);
    judgeApp(pair, changes, result);
    judgeBlocked(pair, comparisons, result);
    if (run.mode === "run") requireReplays(pair, run.scope, result);
    if (run.mode === "run" && !isRemoved) listLockEdits(pair, result);
    judgeGoldenEdits(pair, moved, comparisons, result);
    return withMetrics({ ...now, items: pair.now.items });
  }
  const uncovered = [];
  const specs = run.specs.map((spec) => {
    const name = baselineName(spec, baselineNames);
    const before = earlier.get(name);
    earlier.delete(name);
    if (name !== spec.name) result.warnings.push(`${spec.name} is compared with ${name}, its name in the baseline.`);
    const isUnknown = !before && (baseline.scope.shard || !selects(baseline.scope, name));
    const isPartial = before && (baseline.scope.checks || !hasVerdicts(before) && hasVerdicts(spec));
    if (isUnknown || isPartial) uncovered.push(spec.name);
    return isUnknown ? spec : compareSpec(before ?? emptySpec(name), spec);
  });
  for (const [name, before] of earlier) {
    const removed = run.removedSpecs?.find((spec) => spec.name === name);
    if (!removed && !(run.whole && selects(run.scope, name))) continue;
    result.warnings.push(`${name} is gone, with its ${plural(before.checks.length, "check")}.`);
    compareSpec(before, { ...emptySpec(name), ...removed }, true);
  }
  judgeTester(compared, settings, run.mode === "score", result);
  if (uncovered.length > 0) {
    result.warnings.push(
      `The baseline lacks verdicts for ${listOf(uncovered)}, so a regression there can go unnoticed.`
    );
  }
  if (run.mode === "score" && baseline.mode === "run") {
    result.warnings.push("These are imported results, so the baseline's recordings were not replayed.");
  }
  return specs;
}
function emptySpec(name) {
  return withMetrics({ name, golden: null, checks: [], items: [], matches: [] });
}

// src/evaluation/findings/failures.ts
function failuresIn(spec, checks, lock, isBaselineReplay = false) {
  const stored = byId(lock?.checks);
  return checks.filter(({ verdict }) => verdict === "fail").map((check) => {
    const outcome = failureOf(check);
    const { recording, needs } = stored.get(check.id) ?? {};
    const steps = (outcome && recording?.steps.slice(0, outcome.step)) ?? [];
    const isAtKnownStep = recording?.verdict === "fail" && outcome?.step === recording.steps.length;
    return {
      ...{ spec, check, isBaselineReplay, outcome, needs },
      step: steps.at(-1),
      before: steps.slice(0, -1),
      isRegression: Boolean(outcome && recording && !recording.written && !isAtKnownStep),
      recorded: isAtKnownStep && outcome?.cause === "unmet" ? recording.finding : void 0
    };
  });
}
function isObstructed({ outcome }) {
  return outcome?.cause === "control-missing" || outcome?.cause === "refused";
}
function isPageError({ step }) {
  if (!step || !("expect" in step) || step.expect !== "event" || !step.not) return false;
  return step.value === "crash" || step.value === "console" || step.value === "request";
}

// src/evaluation/findings/rating.ts
var CRITICAL = { severity: "critical", kind: "defect" };
var MAJOR = { severity: "major", kind: "defect" };
var MINOR = { severity: "minor", kind: "defect" };
var SUGGESTION = { severity: "minor", kind: "suggestion" };
var RULE_RATINGS = new Map([
  ...["permissions", "persistence"].map((rule) => [rule, CRITICAL]),
  ...["explained", "legible", "on-topic", "visible-state"].map((rule) => [rule, MINOR]),
  ...["acknowledged", "ask-first", "empty-state", "timestamps"].map((rule) => [rule, SUGGESTION])
]);
var MAIN_FLOW_CHECKS = 3;
var MAX_TITLE_LENGTH = 200;
function compareRatings(a, b) {
  const rank = ({ kind, severity }) => (kind === "defect" ? 0 : SEVERITIES.length) + SEVERITIES.indexOf(severity);
  return rank(a) - rank(b);
}
function ratingOf(failures) {
  if (count(failures, isObstructed) >= MAIN_FLOW_CHECKS) return CRITICAL;
  const isRecorded = failures.some(({ recorded }) => recorded);
  const ratings = failures.flatMap((one) => one.recorded ?? (!isRecorded || one.isRegression ? estimate(one) : []));
  const [{ severity, kind } = MAJOR] = ratings.sort(compareRatings);
  return { severity, kind };
}
function estimate(failure) {
  const { check, outcome, step, isRegression } = failure;
  if (outcome?.cause === "broken-page" || isPageError(failure) && step?.value === "crash") return CRITICAL;
  if (isObstructed(failure)) return MAJOR;
  const { kind, ref = "" } = check.source ?? {};
  const rating = (kind === "rule" || kind === "probe") && RULE_RATINGS.get(ref) || MAJOR;
  return isRegression && rating === SUGGESTION ? MINOR : rating;
}
function titleOf(failures) {
  const recorded = failures.find((failure) => failure.recorded)?.recorded;
  return clip(oneLine(recorded?.title ?? describe2(failures[0], failures.length > 1)), MAX_TITLE_LENGTH);
}
function describe2(failure, isShared) {
  const { check, outcome, step } = failure;
  const control = step?.on;
  if (outcome?.cause === "control-missing" && control?.name && (isShared || !control.near))
    return `There is no ${control.role} "${control.name}".`;
  if (outcome && isShared && (isObstructed(failure) || isPageError(failure) || outcome.cause === "broken-page"))
    return outcome.seen.charAt(0).toUpperCase() + outcome.seen.slice(1);
  return `Fails: ${check.text}`;
}

// src/evaluation/findings/signatures.ts
var NAVIGATING_ROLES = ["link", "tab"];
var SPECIFIC_MESSAGES = [
  new RegExp("(?<!\\w)[\"'\u201C\u2018`](?!(?:true|false|null|undefined)\\b)[^\"'\u201D\u2019`\\n]{0,200}\\p{L}{2}[^\"'\u201D\u2019`\\n]{0,200}[\"'\u201D\u2019`]", "u"),
  /\b(?:GET|POST|PUT|PATCH|DELETE) \/|\bhttps?:\/\//,
  /\b(?:Type|Reference|Range)Error: /
];
function workingControls({ checks, lock }) {
  const passed = new Set(checks.filter(({ verdict }) => verdict === "pass").map(({ id }) => id));
  const steps = lock?.checks.flatMap(({ id, recording }) => passed.has(id) && recording?.steps || []) ?? [];
  return new Set(steps.flatMap((step) => step.on ? nameOf2(step.on) : []));
}
function identityOf(failure) {
  const { spec, check, recorded, outcome } = failure;
  if (recorded) return digest(["key", spec, recorded.key]);
  return digest(outcome ? evidenceOf(failure, /* @__PURE__ */ new Set())[0] : ["check", spec, check.text]);
}
function signaturesOf(failure, working) {
  const { spec, check, recorded, outcome } = failure;
  return [
    recorded && ["key", spec, recorded.key],
    // Specs that start on one page get the same probes.
    check.fingerprint && ["twin", check.id, check.fingerprint, check.steps, outcome?.step, outcome?.cause],
    ...evidenceOf(failure, working),
    outcome && sameFormAndRule(failure),
    outcome && suspectControl(failure, working)
  ].flatMap((parts) => parts ? digest(parts) : []);
}
function evidenceOf(failure, working) {
  const { spec, check, outcome, step, before } = failure;
  if (!outcome) {
    const message = check.observed?.replace(/Step \d+ /, "") ?? "";
    return SPECIFIC_MESSAGES.some((pattern) => pattern.test(message)) ? [["message", message]] : [];
  }
  const action = actionOf(before.findLast(isAction));
  const missing = missingControlOf(failure);
  if (missing) return [working.has(missing) ? ["missing", spec, missing, action] : ["missing", missing]];
  if (isPageError(failure)) return [["error", outcome.seen]];
  if (outcome.cause === "control-missing") return [["obstacle", outcome.seen]];
  if (!step) return [["steps", spec, check.steps?.slice(0, outcome.step) ?? check.id, outcome.seen]];
  if (isAction(step)) return [["refused", spec, step.on?.name, outcome.seen]];
  if (outcome.cause === "broken-page") return [["broken", spec, action, outcome.seen]];
  const entry = before.findLastIndex((each) => isEntry(each) && !step.not && expects(step, each));
  if (entry >= 0) {
    const submit = before.slice(entry).find((each) => isAction(each) && !isEntry(each));
    return [["lost value", spec, before[entry]?.on?.name, submit?.on?.name, action]];
  }
  const inputs = isOfInput(failure, step) ? inputsOf(before).map(actionOf) : [];
  return [["unmet", spec, inputs, action, step.expect, step.not, step.on?.name, step.value, step.values, step.n]];
}
function missingControlOf({ outcome, step }) {
  if (!step) return void 0;
  if (outcome?.cause === "control-missing") return step.on && nameOf2(step.on);
  return !isAction(step) && step.expect === "control" && !step.not && step.value ? fold(step.value) : void 0;
}
function sameFormAndRule({ spec, check, outcome, step, before }) {
  const { kind, ref } = check.source ?? {};
  const isOfRule = (kind === "rule" || kind === "probe") && ref && check.class === "constraint";
  const isAtEnd = outcome?.cause === "unmet" && outcome.step === check.steps?.length;
  const [first] = inputsOf(before);
  if (!isOfRule || !isAtEnd || !step || !first) return void 0;
  const opener = before.slice(0, before.indexOf(first)).findLast(isAction);
  return ["form", spec, ref, actionOf(opener), before.findLast(isAction)?.on?.name];
}
function suspectControl({ spec, isRegression, before }, working) {
  const control = before.findLast(isAction)?.on;
  if (!isRegression || !control?.name || working.has(nameOf2(control))) return void 0;
  const isSubmit = control.role !== "checkbox" && inputsOf(before).length > 0;
  return isSubmit || NAVIGATING_ROLES.includes(control.role) ? void 0 : ["after", spec, nameOf2(control)];
}
function isOfInput({ check }, { expect, not }) {
  return not === true || check.class === "constraint" || ["refused", "state", "event"].includes(expect);
}
function inputsOf(steps) {
  const actions = steps.filter(isAction).slice(0, -1);
  return actions.slice(actions.findLastIndex((action) => !isEntry(action)) + 1);
}
function isEntry(step) {
  return isAction(step) && step.on !== void 0 && step.do !== "click" && step.do !== "press";
}
function expects({ expect, value }, entry) {
  return (expect === "text" || expect === "value") && Boolean(value) && value === entry.value;
}
function actionOf(action) {
  return action && [action.do, action.on?.name, action.value];
}
function nameOf2({ name, near }) {
  const phrases = near?.split(NEAR_SEPARATOR) ?? [];
  return fold(phrases.reduce((rest, phrase) => rest.replace(phrase, ""), name)) || fold(name);
}

// src/evaluation/findings/findings.ts
var ID_LENGTH = 8;
function findingsOf(run, changes, baseline) {
  const baselineSpecs = new Map(baseline?.specs.map((spec) => [spec.name, spec]));
  const earlier = new Map(run.specs.map(({ name, renamedFrom = name }) => [name, baselineSpecs.get(renamedFrom)]));
  const broken = new Set(changes.flatMap(({ kind, spec, check }) => kind === "app-broke" ? nameOf3(spec, check) : []));
  const failures = [
    ...run.specs.flatMap(({ name, checks, lock }) => failuresIn(name, checks, lock)),
    ...[...run.specs, ...run.removedSpecs ?? []].flatMap(({ name, witnesses = [] }) => {
      const replays = witnesses.filter(({ id }) => broken.has(nameOf3(name, id)));
      return failuresIn(name, replays, (earlier.get(name) ?? baselineSpecs.get(name))?.lock, true);
    })
  ];
  const groups = groupByCause(failures, run.specs).map((group) => group.sort(compareFailures));
  const known = knownFailures(failures, earlier, baseline?.findings ?? []);
  const ids = idsOf(groups, known);
  return groups.map((group, at) => findingOf(ids[at], group, known)).sort((a, b) => compareRatings(a, b) || b.refs.length - a.refs.length);
}
function findingOf(id, group, known) {
  const [{ check, outcome }] = group;
  return {
    id,
    title: titleOf(group),
    ...ratingOf(group),
    checks: [...new Set(group.filter((one) => !one.isBaselineReplay).map((one) => one.check.id))],
    steps: check.steps?.slice(0, outcome?.step) ?? [],
    refs: group.map(({ spec, check: check2, isBaselineReplay }) => ({
      ...{ spec, check: check2.id },
      ...isBaselineReplay && { baselineReplay: true }
    })),
    ...group.some((failure) => known.has(failure)) && { inBaseline: true }
  };
}
function nameOf3(spec, check) {
  return JSON.stringify([spec, check]);
}
function groupByCause(failures, specs) {
  const groups = new Map(failures.map((failure) => [failure, [failure]]));
  function join(a, b) {
    const [kept, added] = [groups.get(a), groups.get(b)];
    if (kept === added || haveDifferentKeys(kept, added)) return;
    kept.push(...added);
    for (const failure of added) groups.set(failure, kept);
  }
  const working = new Map(specs.map((spec) => [spec.name, workingControls(spec)]));
  const signed = failures.flatMap(
    (failure) => signaturesOf(failure, working.get(failure.spec) ?? /* @__PURE__ */ new Set()).map((signature) => ({ failure, signature }))
  );
  for (const [first, ...others] of groupBy(signed, ({ signature }) => signature).values()) {
    for (const { failure } of others) if (first) join(first.failure, failure);
  }
  const own = failures.filter(({ isBaselineReplay }) => !isBaselineReplay);
  const byName = new Map(own.map((failure) => [nameOf3(failure.spec, failure.check.id), failure]));
  for (const failure of own) {
    const needed = byName.get(nameOf3(failure.spec, neededBy(failure)));
    if (needed) join(needed, failure);
  }
  return [...new Set(groups.values())];
}
function haveDifferentKeys(kept, added) {
  const differs = ({ spec, recorded }) => recorded && kept.some((other) => other.spec === spec && other.recorded && other.recorded.key !== recorded.key);
  return added.some(differs);
}
function neededBy(failure) {
  return failure.check.cause ?? (isObstructed(failure) ? failure.needs : void 0);
}
function compareFailures(a, b) {
  const lengthOf = ({ check, outcome }) => outcome?.step ?? (check.steps?.length || Number.MAX_VALUE);
  const by = (measure) => Number(measure(a)) - Number(measure(b));
  return by(({ check }) => check.cause !== void 0) || by(isObstructed) || by(lengthOf) || by(({ check }) => check.class !== "functionality") || by(({ isBaselineReplay }) => isBaselineReplay) || compareText(nameOf3(a.spec, a.check.id), nameOf3(b.spec, b.check.id));
}
function knownFailures(failures, earlier, findings) {
  const ids = new Map(findings.flatMap(({ id, refs }) => refs.map(({ spec, check }) => [nameOf3(spec, check), id])));
  const checks = new Map([...earlier].map(([name, spec]) => [name, byId(spec?.checks)]));
  const known = /* @__PURE__ */ new Map();
  for (const failure of failures) {
    const { spec, check, outcome, isBaselineReplay } = failure;
    const old = checks.get(spec)?.get(check.id);
    if (old?.verdict !== "fail" || isBaselineReplay) continue;
    const then = failureOf(old);
    const isSame = then ? then.step === outcome?.step && then.cause === outcome.cause : old.text === check.text;
    if (isSame) known.set(failure, ids.get(nameOf3(earlier.get(spec)?.name ?? spec, check.id)));
  }
  return known;
}
function idsOf(groups, known) {
  const taken = /* @__PURE__ */ new Set();
  function take(id) {
    return id !== void 0 && !taken.has(id) && Boolean(taken.add(id));
  }
  const inherited = groups.map((group) => group.map((failure) => known.get(failure)).find(take));
  return groups.map((group, at) => {
    const root = group.find(({ recorded }) => recorded) ?? group[0];
    let seed = identityOf(root);
    const id = () => `f-${seed.slice(0, ID_LENGTH)}`;
    while (!inherited[at] && !take(id())) seed = digest([seed, root.spec, root.check.id]);
    return inherited[at] ?? id();
  });
}

// src/evaluation/scoring/diagnosis.ts
var LEAN = 1.5;
var UNBLOCK = "Remove what stops the tester: a login, missing data or too small a step budget.";
var FOR_MISSES = {
  "never-listed": "Most were never on the checklist, so widen it: state the rules in the spec or in a knowledge file.",
  "judged-wrongly": "Most were checked and passed, so sharpen those checks: make each expect a specific result.",
  blocked: `Most were blocked. ${UNBLOCK}`
};
var ALL_BLOCKED = `Every covered item was blocked. ${UNBLOCK}`;
function diagnose(specs) {
  const scored = specs.filter(({ golden }) => golden);
  const metrics = pooledMetrics(scored);
  const rows = scored.flatMap((spec) => {
    const items = byId(spec.golden?.items);
    const checks = groupBy(spec.checks, ({ golden }) => golden);
    return spec.items.map((result) => ({
      result,
      class: items.get(result.id)?.class ?? "unclassified",
      basis: basisOf(result, checks.get(result.id) ?? [])
    }));
  });
  const unmatched = scored.flatMap(({ checks }) => checks.filter(({ golden }) => golden === null));
  function breakdown(key, names) {
    const figures = {};
    for (const name of names) {
      const results = rows.filter((row) => row[key] === name).map(({ result }) => result);
      const strays = unmatched.filter((check) => check[key] === name);
      if (results.length > 0) figures[name] = metricsOf(results, strays);
    }
    return figures;
  }
  const missed = (miss) => count(rows, ({ result }) => result.miss === miss);
  const misses = {
    "never-listed": missed("never-listed"),
    "judged-wrongly": missed("judged-wrongly"),
    blocked: missed("blocked")
  };
  const listedHealthy = count(rows, ({ result }) => result.covered && (result.cell === "tn" || result.cell === "fp"));
  const listedDefects = metrics.tp + metrics.fn - misses["never-listed"];
  const isComplete = !specs.some(({ notRun, checks }) => notRun !== void 0 || checks.some((check) => check.notRun));
  const isAllBlocked = metrics.covered > 0 && metrics.blocked === metrics.covered;
  const lean = isComplete && !isAllBlocked ? leanOf(metrics) : null;
  return {
    misses,
    byClass: breakdown("class", [...ITEM_CLASSES, "unclassified"]),
    byBasis: breakdown("basis", ["asserted", "judged"]),
    strictPrecision: ratio(metrics.tp, metrics.tp + metrics.fp + metrics.unmatchedFails),
    alwaysFailF1: f1Of(listedDefects, listedHealthy, misses["never-listed"]),
    lean,
    advice: isAllBlocked ? ALL_BLOCKED : adviceFor(lean, metrics, misses),
    approximate: specs.some(({ matches }) => matches.some(({ by }) => by === "similarity"))
  };
}
function basisOf({ predicted }, checks) {
  const bases = checks.filter(({ verdict }) => verdict === predicted).map(({ basis }) => basis);
  const order = predicted === "fail" ? ["asserted", "judged"] : ["judged", "asserted"];
  return order.find((basis) => bases.includes(basis));
}
function leanOf(metrics) {
  if (judgedItems(metrics) === 0) return null;
  if (metrics.fp > metrics.fn * LEAN) return "noisy";
  return metrics.fn > metrics.fp * LEAN ? "silent" : "balanced";
}
function adviceFor(lean, { fp, fn }, misses) {
  if (lean === null) return "";
  if (fp + fn === 0) return "No false alarms and no misses.";
  if (lean === "noisy") {
    return "False alarms outnumber misses. Confirm more strictly: reproduce each Fail, and drop what the spec does not demand.";
  }
  if (lean === "balanced") return "False alarms and misses are about level. Start with whichever costs you more.";
  const commonest = Object.keys(misses).reduce((a, b) => misses[b] > misses[a] ? b : a);
  return `Misses outnumber false alarms. ${FOR_MISSES[commonest]}`;
}

// src/evaluation/gate/incomplete.ts
function outagesIn({ specs, removedSpecs = [] }) {
  const all = [...specs, ...removedSpecs];
  return all.flatMap(({ name, checks = [], witnesses = [], notRun, matchOutage }) => [
    ...notRun ? [`${name}: ${notRun}`] : [],
    ...[...groupBy([...checks, ...witnesses], (check) => check.notRun)].map(
      ([why, lost]) => `${name}: ${plural(lost.length, "check")} not run: ${why}`
    ),
    ...matchOutage === void 0 ? [] : [`${name}: the model could not match every check: ${matchOutage}`]
  ]);
}
function missingVerdictsIn(run, baseline) {
  const optionsOf = itemOptionsIn(run);
  const isList = (spec) => spec.checks.length > 0 && optionsOf(spec).listOnly === true && (run.mode === "score" || run.mode === "checklist");
  if (!run.scope.shard && !run.specs.some((spec) => hasVerdicts(spec) || isList(spec))) return ["Nothing was tested."];
  if (run.mode === "checklist") return [];
  const decided = new Set(baseline?.specs.filter(hasVerdicts).map(({ name }) => name));
  return run.specs.filter((spec) => isList(spec) && decided.has(spec.renamedFrom ?? spec.name)).map(({ name }) => `${name}: the baseline has verdicts and these results have none, so only Coverage is compared.`);
}

// src/evaluation/gate/limits.ts
var FLOORS = {
  coverage: "Coverage",
  precision: "Precision",
  recall: "Recall",
  f1: "F1",
  mutation: "The mutation score"
};
var CAPS = {
  fp: "False alarms (FP)",
  fn: "Missed defects (FN)",
  unmatchedFails: "Unmatched Fails",
  blocked: "Blocked items"
};
var entries = Object.entries;
var percent = (rate) => `${Number((rate * 100).toFixed(2))}%`;
function judgeLimits(run, settings, result) {
  const { floors, caps } = settings;
  if (run.scope.checks) return;
  if (result.incomplete.length === 0 && !run.scope.shard) {
    const metrics = { ...pooledMetrics(run.specs), mutation: run.mutation?.score ?? null };
    const breach = (name, value, message2) => void result.reasons.push({ id: `below-floor:${name}=${value}`, kind: "below-floor", message: message2 });
    for (const [name, label] of entries(FLOORS)) {
      const [value, floor] = [metrics[name], floors[name]];
      if (value === null || floor === void 0 || value >= floor) continue;
      breach(name, percent(value), `${label} is ${percent(value)}, below the floor of ${percent(floor)}.`);
    }
    if (floors.mutation && run.mutation?.score === null) {
      result.incomplete.push("No fault could be scored, so the floor for the mutation score cannot be judged.");
    }
    for (const [name, label] of entries(CAPS)) {
      const [value, cap] = [metrics[name], caps[name]];
      if (cap !== void 0 && value > cap) breach(name, value, `${label}: ${value}, above the cap of ${cap}.`);
    }
  }
  const absent = run.specs.filter(({ golden, checks, notRun }) => golden && checks.length === 0 && !notRun);
  if (absent.length === 0) return;
  const message = `No results for ${listOf(absent.map(({ name }) => name))}`;
  result.warnings.push(`${message}: those items count as never listed.`);
  if ([floors.precision, floors.f1, caps.fp, caps.unmatchedFails, caps.blocked].some((limit) => limit !== void 0)) {
    result.incomplete.push(`${message}, so the limits on false alarms cannot be judged.`);
  }
}
function appliedSettings(now, before, result) {
  if (!before) return now;
  const applied = {
    informational: now.informational && before.informational,
    strict: now.strict || before.strict,
    tolerance: pick(Math.min, now.tolerance, before.tolerance),
    floors: pick(Math.max, now.floors, before.floors),
    caps: pick(Math.min, now.caps, before.caps)
  };
  const warning = "This change loosens the gate's settings. The baseline's stricter ones apply until it is merged.";
  if (digest(applied) !== digest(now)) result.warnings.push(warning);
  return applied;
}
function pick(choose, a, b) {
  const chosen = Object.keys({ ...a, ...b }).flatMap((name) => {
    const values = [a[name], b[name]].filter((value) => value !== void 0);
    return values.length > 0 ? [[name, choose(...values)]] : [];
  });
  return Object.fromEntries(chosen);
}

// src/evaluation/gate/mutation.ts
function judgeMutation(run, baseline, result) {
  const { mutation, scope } = run;
  result.warnings.push(...mutation?.warnings ?? []);
  if (mutation?.notRun) result.incomplete.push(`Some faults were not tried: ${mutation.notRun}`);
  if (!baseline || scope.shard || scope.checks || result.incomplete.length > 0) return;
  if (!baseline.mutation) {
    if (mutation) result.warnings.push("The baseline was made without --mutate, so lost catches cannot be found.");
    return;
  }
  if (!mutation)
    result.warnings.push("The baseline was made with --mutate and this run was not, so it has no mutation score.");
  const now = byId(mutation && [...mutation.faults, ...mutation.unscored]);
  const checksOf = new Map(baseline.specs.map(({ name, checks }) => [name, byId(checks)]));
  for (const before of [...baseline.mutation.faults, ...baseline.mutation.unscored]) {
    if (before.status !== "caught") continue;
    const [id = ""] = before.checks;
    const check = checksOf.get(before.spec)?.get(id);
    const text = quote(check?.text ?? "");
    if (!(mutation ? isLost(before, now.get(before.id), run) : isInDoubt(before, check, run))) continue;
    result.reasons.push({
      kind: "weaker-checks",
      refs: [{ spec: before.spec, item: before.id }],
      message: mutation ? `${before.description}, and no check notices any more. On the baseline, ${id} did: ${text}` : `${before.description}. On the baseline, ${id} noticed: ${text} That check was edited or dropped, so run with --mutate to show that one still does.`
    });
  }
}
function counterpartOf({ spec: name, checks: [id] }, { specs, removedSpecs = [] }) {
  const spec = specs.find((one) => (one.renamedFrom ?? one.name) === name);
  const replays = (spec ?? removedSpecs.find((one) => one.name === name))?.witnesses;
  return { spec, replay: replays?.find((one) => one.id === id) };
}
function isInDoubt(before, check, run) {
  const { spec, replay } = counterpartOf(before, run);
  const isKept = spec?.checks.some(({ fingerprint }) => fingerprint && fingerprint === check?.fingerprint);
  return replay?.verdict === "pass" && !isKept;
}
function isLost(before, now, run) {
  const { spec, replay } = counterpartOf(before, run);
  if (now?.status === "caught" || run.scope.specs && !spec) return false;
  if (replay?.verdict === "pass" && !replay.heals) return true;
  if ((replay ?? spec?.checks.find(({ id }) => id === before.checks[0]))?.verdict === "fail") return false;
  return now?.status === "survived" || now?.status === "uncovered";
}

// src/evaluation/gate/written.ts
function judgeWritten(spec, before, result) {
  for (const { id, text, why } of spec.skipped ?? []) {
    result.warnings.push(`${spec.name}/${id} is skipped: ${quote(text)}. The reason given is ${quote(why)}.`);
  }
  const judged = new Set(
    result.changes.filter(({ kind, spec: name }) => (kind === "app-broke" || kind === "newly-blocked") && name === spec.name).map(({ check }) => check)
  );
  const failedBefore = new Set(before?.checks.filter(({ verdict }) => verdict === "fail").map(({ key }) => key));
  for (const check of spec.checks.filter(({ id, origin }) => origin === "written" && !judged.has(id))) {
    const ref = { spec: spec.name, item: check.golden ?? void 0, check: check.id };
    const name = nameOf({ spec: spec.name, check: check.id });
    if (check.verdict === "blocked") {
      (check.key ? result.incomplete : result.warnings).push(
        `The written check ${name} could not run. ${check.observed}`
      );
    }
    if (check.verdict !== "fail" || isKnownDefect(check, spec)) continue;
    if (check.key !== void 0 && failedBefore.has(check.key)) {
      result.warnings.push(`The written check ${name} fails, as it did on the baseline.`);
      continue;
    }
    const message = `The written check ${quote(check.text)} fails.`;
    result.changes.push({ kind: "app-broke", ...ref, message, after: "fail" });
    result.reasons.push({ kind: "app-regression", message: `${nameOf(ref)}: ${message}`, refs: [ref] });
  }
}
function isKnownDefect({ golden: item, match }, { golden }) {
  const isChosen = match === "pin" || match === "equal";
  return isChosen && golden?.items.some(({ id, verdict }) => id === item && verdict === "fail") === true;
}

// src/evaluation/gate/judge.ts
function judge(matched, { baseline, settings, approvals }) {
  const { mode, scope, commit, suite, target, tester, usage, removedSpecs, mutation } = matched;
  const { report: before } = baseline;
  const optionsOf = itemOptionsIn(matched);
  const baselineSpecs = new Map(before?.specs.map((spec) => [spec.name, spec]));
  const earlier = (spec) => baselineSpecs.get(baselineName(spec, baselineSpecs));
  const scored = matched.specs.map((spec) => {
    const checks = settleFlaky(spec, earlier(spec));
    return withMetrics({ ...spec, checks, items: scoreItems(reviewed(spec.golden), checks, optionsOf(spec)) });
  });
  const run = { ...matched, specs: scored.sort((a, b) => compareText(a.name, b.name)) };
  const result = {
    reasons: [],
    changes: [],
    warnings: baseline.report ? [] : [baseline.why],
    incomplete: [...matched.incomplete ?? [], ...outagesIn(run), ...missingVerdictsIn(run, before)]
  };
  const applied = appliedSettings(settings, before?.settings, result);
  const specs = before ? compare(run, before, applied, result) : run.specs;
  for (const { name, notes = [] } of specs) result.warnings.push(...notes.map((note) => `${name}: ${note}`));
  for (const spec of specs) listFlaky(spec, result);
  for (const spec of specs) if (!optionsOf(spec).partial) warnOfStrayPins(spec, result);
  if (mode === "run") for (const spec of specs) judgeWritten(spec, earlier(spec), result);
  judgeMutation({ scope, specs, removedSpecs, mutation }, before, result);
  judgeLimits({ scope, specs, mutation }, applied, result);
  const { reasons, waived } = applyApprovals(result.reasons, approvals);
  const failed = reasons.length > 0 && !applied.informational;
  const paired = new Set(specs.map(earlier));
  const isInScope = (spec) => paired.has(spec) || !scope.shard && selects(scope, spec.name);
  return {
    format: 1,
    status: failed ? "failed" : result.incomplete.length > 0 ? "incomplete" : "passed",
    incomplete: [...new Set(result.incomplete)],
    commit,
    suite,
    target,
    mode,
    scope,
    tester,
    settings,
    metrics: pooledMetrics(specs),
    benchmark: meanRates(specs.map(({ benchmark }) => benchmark)),
    diagnosis: diagnose(specs),
    findings: findingsOf({ specs, removedSpecs }, result.changes, before),
    specs,
    ...removedSpecs?.length && { removedSpecs },
    ...mutation && { mutation },
    gate: {
      reasons,
      waived,
      warnings: [...new Set(result.warnings)],
      changes: result.changes,
      applied,
      baseline: baseline.report ? {
        commit: baseline.report.commit,
        distance: baseline.distance,
        metrics: pooledMetrics(baseline.report.specs.filter(isInScope))
      } : null
    },
    usage
  };
}
function listFlaky({ name, checks, witnesses = [] }, { changes }) {
  const flaky = [...witnesses, ...checks].filter((check) => check.flaky);
  for (const check of new Map(flaky.map((each) => [each.id, each])).values()) {
    const item = checks.find((each) => each === check)?.golden ?? void 0;
    const message = `${quote(check.text)} failed, then passed on the retry.`;
    changes.push({ kind: "flaky", spec: name, item, check: check.id, message });
  }
}
function warnOfStrayPins({ golden, checks }, { warnings }) {
  if (!golden || checks.length === 0) return;
  const known = new Set(checks.flatMap(({ id, text }) => [id, text]));
  const strays = pinsIn(golden).flatMap(({ check }) => known.has(check) ? [] : quote(check));
  if (strays.length > 0) warnings.push(`${golden.path} pins checks that this run lacks: ${listOf(strays)}.`);
}

export {
  checksToReplay,
  editedConditions,
  selects,
  judge
};
