import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  benchmarkOf,
  comparable,
  f1Of,
  isRight,
  isWrong,
  judgedItems,
  markStale,
  matchBySimilarity,
  matchedBy,
  meanRates,
  metricsOf,
  pinsIn,
  pooledMetrics,
  ratio,
  reviewed,
  scoreItems
} from "./chunk-S6SNRM6S.js";
import {
  byId,
  compareText,
  count,
  groupBy,
  sum
} from "./chunk-4GVXUPRJ.js";
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  ITEM_CLASSES
} from "./chunk-3LX2FWFF.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-FAFONTS2.js";

// src/gate/align.ts
function compareItems(pair, moved) {
  const { before, now } = pair;
  const checks = matchedAsNow(pair);
  const earlier = byId(scoreItems([...pair.unchanged.values()], checks, before.options));
  const stored = byId(before.items);
  const current = byId(now.items);
  const movedIds = new Set([...moved].map(({ id }) => id));
  const checksOf = groupBy(checks, ({ golden }) => golden);
  const unsure = [before, now].some(({ options, matchOutage }) => options.partial || matchOutage !== void 0);
  return [...pair.unchanged].flatMap(([oldId, item]) => {
    const was = earlier.get(item.id);
    const is = current.get(item.id);
    if (!was || !is || was.notRun || is.notRun || explained(checksOf.get(item.id) ?? [], movedIds)) return [];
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
function explained(checks, movedIds) {
  const failed = checks.filter(({ verdict }) => verdict === "fail");
  if (failed.length > 0 && failed.every(({ id }) => movedIds.has(id))) return true;
  return checks.some(({ id, verdict }) => verdict === "pass" && movedIds.has(id));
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

// src/gate/findings.ts
var NAMED = 10;
function nameOf({ spec, item, check }) {
  return [spec, item ?? check].filter(Boolean).join("/");
}
function listOf(names) {
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
  return `${names.slice(0, NAMED).join(", ")}${more}`;
}
function quote(text) {
  return `"${clip(oneLine(text), 120)}"`;
}
function flipCommand(spec, item) {
  const word = (text) => /^[\p{L}\p{N}_./-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
  return `specgate accept ${word(spec)} --flip ${word(item)}`;
}

// src/gate/pair.ts
function pairSpecs(before, now) {
  const checks = pairUp(before.checks, now.checks, [
    ({ id, text, pin }) => JSON.stringify({ id, text, pin }),
    ({ text, pin }) => JSON.stringify({ text, pin }),
    ({ text }) => text,
    ({ id, fingerprint }) => fingerprint && `${id} ${fingerprint}`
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

// src/gate/app.ts
function sameChecksIn(checks) {
  const groups = groupBy(checks, ({ fingerprint }) => fingerprint);
  return ({ id, text, fingerprint }) => {
    const alike = groups.get(fingerprint ?? "") ?? [];
    const exact = alike.filter((other) => other.id === id && other.text === text);
    return exact.length > 0 ? exact : alike.filter((other) => other.id === id || other.text === text);
  };
}
function settleFlaky(checks, before) {
  if (!before || !checks.some(({ flaky }) => flaky)) return checks;
  const same = sameChecksIn(before.checks);
  return checks.map(
    (check) => check.flaky && same(check).some(({ verdict }) => verdict === "fail") ? { ...check, verdict: "fail" } : check
  );
}
function citationChanged({ before, now }, { source }) {
  if (!source?.quote || source.kind === "knowledge" || now.plainText === void 0) return false;
  const cited = fold(source.quote);
  return fold(before.plainText ?? "").includes(cited) && !fold(now.plainText).includes(cited);
}
function judgeApp(pair, sameTester, findings) {
  const { before, now } = pair;
  const replaysOf = sameChecksIn([...now.checks, ...now.witnesses ?? []]);
  const goldenItems = byId(reviewed(now.golden));
  const itemOf = (old) => pair.successors.get(old.golden ?? "") ?? goldenItems.get(pair.later.get(old.id)?.golden ?? "");
  const broke = /* @__PURE__ */ new Map();
  const fixed = /* @__PURE__ */ new Set();
  for (const old of before.checks.filter((check) => check.fingerprint && steady(check))) {
    const replays = replaysOf(old);
    const failure = replays.find((replay) => replay.verdict === "fail" && steady(replay));
    if (old.verdict === "pass" && failure) {
      const confirmed = replays.find((replay) => replay.confirmed && steady(replay));
      if (confirmed) broke.set(old, confirmed);
      else findings.warnings.push(`${now.name}/${old.id} passed on the baseline and failed once now, unconfirmed.`);
    }
    if (old.verdict !== "fail") continue;
    const rerun = pair.later.get(old.id);
    const evidence = replays.length === 0 && sameTester && rerun?.id === old.id && rerun.origin === "new" ? [rerun] : replays;
    if (evidence.length > 0 && evidence.every((each) => each.verdict === "pass" && !each.flaky && steady(each))) {
      fixed.add(old);
    }
  }
  const brokenItems = new Set([...broke.keys()].map((old) => itemOf(old)?.id));
  const failures = groupBy(before.checks, (old) => old.verdict === "fail" ? itemOf(old)?.id : null);
  const earlierResults = byId(before.items);
  const carried = new Map([...pair.unchanged].map(([id, item]) => [item.id, earlierResults.get(id)?.stale]));
  const items = now.items.map((result) => {
    const stale = result.cell === "fp" ? "broke" : result.cell === "fn" ? "fixed" : void 0;
    if (!stale) return result;
    if (carried.get(result.id) === stale) {
      findings.warnings.push(
        `The golden is still out of date for ${now.name}/${result.id}. Run: ${flipCommand(now.name, result.id)}`
      );
      return markStale(result, stale);
    }
    const proven = stale === "broke" ? brokenItems.has(result.id) : failures.get(result.id)?.every((old) => fixed.has(old));
    return proven ? markStale(result, stale) : result;
  });
  const staleItems = byId(items.filter(({ stale }) => stale));
  const settle = (item) => item && staleItems.has(item.id) ? { command: flipCommand(now.name, item.id) } : {};
  for (const old of fixed) {
    const item = itemOf(old);
    const ref = { spec: now.name, item: item?.id, check: (pair.later.get(old.id) ?? old).id };
    const message = `${quote(old.text)} failed on the baseline and passes now.`;
    findings.changes.push({ kind: "app-fixed", ...ref, message, before: "fail", after: "pass", ...settle(item) });
  }
  for (const [old, replay] of broke) {
    const item = itemOf(old);
    const ref = { spec: now.name, item: item?.id, check: replay.id };
    const message = `${quote(old.text)} passed on the baseline and fails now.`;
    findings.changes.push({ kind: "app-broke", ...ref, message, before: "pass", after: "fail", ...settle(item) });
    const reason = { kind: "app-regression", message: `${nameOf(ref)}: ${message}`, refs: [ref] };
    const by = waiverOf(pair, old, item);
    if (by) findings.waived.push({ ...reason, by });
    else findings.reasons.push(reason);
  }
  judgeAddedItems(pair, new Set(broke.values()), findings);
  return { items, moved: /* @__PURE__ */ new Set([...broke.keys(), ...fixed]) };
}
function steady({ verdict, verdicts = [] }) {
  return verdicts.every((each) => each === null || each === verdict);
}
function waiverOf(pair, old, item) {
  const failedBefore = reviewed(pair.before.golden).some(
    ({ id, verdict }) => verdict === "fail" && pair.successors.get(id) === item
  );
  if (item?.verdict === "fail" && !failedBefore) return `this change marks ${item.id} as Fail in the golden`;
  return citationChanged(pair, old) ? "this change edits the spec text that the check cites" : void 0;
}
function judgeAddedItems(pair, reported, findings) {
  const promised = byId(addedItems(pair).filter(({ verdict }) => verdict === "pass"));
  for (const check of pair.now.checks) {
    const item = promised.get(check.golden ?? "");
    if (!item || check.verdict !== "fail" || !check.confirmed || reported.has(check)) continue;
    const ref = { spec: pair.now.name, item: item.id, check: check.id };
    const message = `This change adds the item as Pass, but ${quote(check.text)} fails.`;
    findings.changes.push({ kind: "app-broke", ...ref, message, after: "fail" });
    findings.reasons.push({ kind: "app-regression", message: `${nameOf(ref)}: ${message}`, refs: [ref] });
  }
}

// src/gate/blocked.ts
var decided = (verdict) => verdict === "pass" || verdict === "fail";
function judgeBlocked(pair, compared, findings) {
  const { before, now } = pair;
  const refs = [];
  function add(check, item, was) {
    if (refs.some((ref2) => ref2.check === check.id)) return;
    const ref = { spec: now.name, item: item ?? void 0, check: check.id };
    const message = `${quote(check.text)} had a verdict on the baseline, and is blocked now.`;
    findings.changes.push({ kind: "newly-blocked", ...ref, message, before: was, after: "blocked" });
    refs.push(ref);
  }
  const witnesses = sameChecksIn(now.witnesses ?? []);
  for (const old of before.checks) {
    if (!decided(old.verdict)) continue;
    const check = pair.later.get(old.id);
    const witness = witnesses(old).find(({ verdict }) => verdict === "blocked");
    if (check?.verdict === "blocked") add(check, check.golden, old.verdict);
    else if (witness && !citationChanged(pair, old))
      add(witness, pair.successors.get(old.golden ?? "")?.id, old.verdict);
  }
  const checks = byId(now.checks);
  for (const { item, before: was, now: is } of compared) {
    if (!decided(was.predicted) || is.predicted !== "blocked") continue;
    for (const check of is.checks.flatMap((id) => checks.get(id) ?? [])) add(check, item.id, was.predicted);
  }
  if (refs.length === 0) return;
  const names = listOf([...new Set(refs.map(nameOf))]);
  findings.reasons.push({
    kind: "newly-blocked",
    message: `Blocked now, with a verdict on the baseline: ${names}.`,
    refs
  });
}

// src/gate/noise.ts
var ENOUGH_REPEATS = 3;
var SIGNIFICANCE = 0.05 / 3;
var NORMAL_QUANTILE = 2.128;
var EXACT_UP_TO = 200;
function significantLoss(differences) {
  const steps = differences.map((difference2) => Math.round(difference2 * 2520)).filter((step) => step !== 0);
  const total = sum(steps);
  if (total <= 0) return false;
  if (steps.length > EXACT_UP_TO) return total > NORMAL_QUANTILE * Math.sqrt(sum(steps.map((step) => step ** 2)));
  let chances = /* @__PURE__ */ new Map([[0, 1]]);
  for (const step of steps) {
    const next = /* @__PURE__ */ new Map();
    for (const [value, chance] of chances) {
      for (const reached of [value - step, value + step]) next.set(reached, (next.get(reached) ?? 0) + chance / 2);
    }
    chances = next;
  }
  return sum([...chances].map(([value, chance]) => value >= total ? chance : 0)) <= SIGNIFICANCE;
}

// src/gate/tester.ts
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
function judgeTester(compared, settings, imported, findings) {
  const caveat = imported ? " These are imported results, so a change in the app would look the same." : "";
  for (const figure of FIGURES) {
    const relevant = compared.filter(({ before, now }) => !figure.truth || before.cell && now.cell);
    const tolerance = settings.tolerance[figure.name];
    const sampled = relevant.filter((each) => repeated(each) && concerns(figure, each));
    const noisy = sampled.some(({ before, now }) => varies(figure, before) || varies(figure, now));
    const counted = noisy ? relevant.filter((each) => !repeated(each)) : relevant;
    for (const outcome of [
      byCount(figure, counted, tolerance, settings.strict),
      noisy && byRepeats(figure, sampled, tolerance)
    ]) {
      if (!outcome) continue;
      const refs = outcome.worse.map(refOf);
      const message = `${figure.label} ${outcome.finding}. Worse: ${listOf(refs.map(nameOf))}.`;
      if (outcome.fails) findings.reasons.push({ kind: "tester-regression", message: message + caveat, refs });
      else findings.warnings.push(message);
    }
  }
  for (const comparison of compared) {
    const { item, before, now } = comparison;
    const worse = gotWorse(before, now);
    if (!worse && !gotWorse(now, before)) continue;
    const [was, is] = [describe(before), describe(now)];
    findings.changes.push({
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
  if (is - was > tolerance) return { fails: true, finding: rose, worse };
  if (strict && worse.length > tolerance) {
    return { fails: true, finding: `gained ${plural(worse.length, "item")}, and the gate is strict`, worse };
  }
  const finding = is > was ? `${rose}, within the tolerance of ${tolerance}` : "did not rise, but are not the same items";
  return { fails: false, finding, worse };
}
function byRepeats(figure, own, tolerance) {
  const loss = ({ before, now }) => badRate(figure, now) - badRate(figure, before);
  const losses = own.map(loss);
  const lost = own.filter((each) => loss(each) === 1);
  if (figure.name === "fn" && lost.length - count(losses, (each) => each === -1) > tolerance) {
    return {
      fails: true,
      finding: `rose: ${plural(lost.length, "defect")} went from always found to never found`,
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
      finding: `${rose}, ${fails ? "more than chance explains" : `within the tolerance of ${tolerance}`}`,
      worse
    };
  }
  return rise > 0 ? { fails: false, finding: `${rose}, which chance alone could explain`, worse } : void 0;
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

// src/gate/golden-edits.ts
function judgeRemovedGolden({ name, golden }, findings) {
  const message = `The golden was removed, with its ${plural(reviewed(golden).length, "item")}.`;
  findings.changes.push({ kind: "golden-edit", spec: name, message });
  findings.reasons.push({ kind: "golden-edit", message: `${name}: ${message}`, refs: [{ spec: name }] });
}
function judgeGoldenEdits(pair, moved, compared, findings) {
  const { before, now } = pair;
  const spec = now.name;
  const rematched = rematchedChecks(pair);
  for (const change of [...itemEdits(pair), ...pinEdits(pair), ...rematched.map((check) => matchEdit(pair, check))]) {
    findings.changes.push(change);
  }
  const asBefore = scoreAsBefore(pair);
  const checksOf = groupBy(before.checks, ({ golden }) => golden);
  const movedIds = new Set([...moved].map(({ id }) => id));
  const comparisons = new Map(compared.map((comparison) => [comparison.item, comparison]));
  const rematchedIds = new Set(rematched.map(({ id }) => id));
  for (const was of before.items) {
    const would = asBefore.get(was.id);
    if (!would || was.stale || would.notRun || explained(checksOf.get(was.id) ?? [], movedIds)) continue;
    const item = pair.successors.get(was.id);
    const ref = { spec, item: item?.id ?? was.id };
    const fail = (message) => void findings.reasons.push({ kind: "golden-edit", message: `${nameOf(ref)} ${message}`, refs: [ref] });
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
    if (involved.length > 0) fail(`got worse, and the edited match of ${listOf([...new Set(involved)])} hides it.`);
    else findings.warnings.push(`${nameOf(ref)} got worse by the baseline's matches, though not by this run's.`);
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

// src/gate/lock-edits.ts
function listLockEdits(pair, findings) {
  const { before, now } = pair;
  const kept = sameChecksIn(now.checks);
  const current = byId(now.checks);
  const rewritten = now.checks.length > 0 && now.checks.every(({ origin }) => origin !== "replayed" && origin !== "healed");
  const replayed = sameChecksIn(now.witnesses ?? []);
  for (const old of before.checks) {
    if (!old.fingerprint || kept(old).length > 0) continue;
    if (rewritten && replayed(old).every(({ verdict }) => verdict === old.verdict)) continue;
    const sameId = current.get(old.id);
    const check = pair.later.get(old.id) ?? (sameId && !pair.earlier.has(sameId.id) ? sameId : void 0);
    if (check ? !check.fingerprint : now.options.partial) continue;
    findings.changes.push({
      kind: "lock-edit",
      spec: now.name,
      item: pair.successors.get(old.golden ?? "")?.id,
      check: check?.id ?? old.id,
      message: `The recording of ${quote(old.text)} was ${!check ? "dropped" : check.origin === "new" ? "made anew" : "edited"}.`,
      before: difference(old, check),
      ...check && { after: difference(check, old) }
    });
  }
  const onTrust = now.checks.filter(
    ({ id, match, origin, verdict }) => match === "stored" && verdict === "fail" && origin === "replayed" && !pair.earlier.has(id)
  );
  if (onTrust.length > 0 && before.golden) {
    const names = listOf(onTrust.map(({ id, golden }) => `${id} to ${golden ?? "nothing"}`));
    findings.warnings.push(`${now.name} has new failing checks whose stored matches come with this change: ${names}.`);
  }
}
function difference(check, other) {
  const expected = check.expected === other?.expected ? [] : [check.expected];
  const steps = (check.steps ?? []).filter((step) => !other?.steps?.includes(step));
  const parts = [...expected, ...steps].filter(Boolean);
  return parts.length > 0 ? parts.join("; ") : check.steps?.join("; ") || (check.expected ?? check.text);
}

// src/gate/compare.ts
function optionsIn(run) {
  const bare = ({ checks }) => checks.every(({ verdict, notRun }) => verdict === null && !notRun);
  const allBare = run.specs.every(bare) && run.specs.some(({ checks }) => checks.length > 0);
  return (spec) => ({
    listOnly: run.mode === "checklist" || allBare || spec.checks.length > 0 && bare(spec),
    partial: spec.notRun !== void 0 || run.scope.checks !== void 0
  });
}
function selects(scope, name) {
  return scope.specs?.includes(name) ?? true;
}
function scored(spec) {
  const metrics = metricsOf(spec.items, spec.checks);
  return { ...spec, metrics, benchmark: benchmarkOf(metrics) };
}
function compare(run, baseline, settings, whole, findings) {
  const earlier = new Map(baseline.specs.map((spec) => [spec.name, spec]));
  const [optionsBefore, optionsNow] = [optionsIn(baseline), optionsIn(run)];
  const alike = run.mode === "oracle" === (baseline.mode === "oracle");
  if (!alike)
    findings.warnings.push("Only one side is an oracle run, so the tester is not compared with the baseline.");
  const compared = [];
  const specs = run.specs.map((spec) => {
    const known = earlier.get(spec.name);
    if (!known && (baseline.scope.shard || !selects(baseline.scope, spec.name))) return spec;
    const before = known ? { ...known, options: optionsBefore(known) } : blank(spec.name);
    const pair = pairSpecs(before, { ...spec, options: optionsNow(spec) });
    const sameTester = digest(before.lock?.tester ?? baseline.tester) === digest(spec.lock?.tester ?? run.tester);
    const { items, moved } = judgeApp(pair, sameTester, findings);
    pair.now.items = items;
    const comparisons = alike ? compareItems(pair, moved) : [];
    compared.push(comparisons);
    if (alike) judgeBlocked(pair, comparisons, findings);
    if (alike && run.mode === "run") listLockEdits(pair, findings);
    if (before.golden && !spec.golden) judgeRemovedGolden(before, findings);
    else judgeGoldenEdits(pair, moved, comparisons, findings);
    return scored({ ...spec, items });
  });
  judgeTester(compared.flat(), settings, run.mode === "score", findings);
  const present = new Set(run.specs.map(({ name }) => name));
  for (const spec of whole ? baseline.specs : []) {
    if (present.has(spec.name) || !selects(run.scope, spec.name)) continue;
    if (spec.golden) judgeRemovedGolden(spec, findings);
    else findings.warnings.push(`${spec.name} is gone, with its ${plural(spec.checks.length, "check")}.`);
  }
  return specs;
}
function blank(name) {
  return { ...scored({ name, golden: null, checks: [], items: [], matches: [] }), options: {} };
}

// src/scoring/diagnosis.ts
var LEAN = 1.5;
var FOR_MISSES = {
  "never-listed": "Most were never on the checklist, so widen it: state the rules in the spec or in a knowledge file.",
  "judged-wrongly": "Most were checked and passed, so sharpen those checks: make each expect a specific result.",
  blocked: "Most were blocked, so remove what stops the tester: a login, missing data or too small a step budget."
};
function diagnose(specs) {
  const scored2 = specs.filter(({ golden }) => golden);
  const metrics = pooledMetrics(scored2);
  const rows = scored2.flatMap((spec) => {
    const items = byId(spec.golden?.items);
    const checks = groupBy(spec.checks, ({ golden }) => golden);
    return spec.items.map((result) => ({
      result,
      class: items.get(result.id)?.class ?? "unclassified",
      basis: basisOf(result, checks.get(result.id) ?? [])
    }));
  });
  const unmatched = scored2.flatMap(({ checks }) => checks.filter(({ golden }) => golden === null));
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
  const lean = leanOf(metrics);
  return {
    misses,
    byClass: breakdown("class", [...ITEM_CLASSES, "unclassified"]),
    byBasis: breakdown("basis", ["asserted", "judged"]),
    strictPrecision: ratio(metrics.tp, metrics.tp + metrics.fp + metrics.unmatchedFails),
    alwaysFailF1: f1Of(listedDefects, listedHealthy, misses["never-listed"]),
    lean,
    advice: adviceFor(lean, metrics, misses),
    approximate: specs.some(({ matches }) => matches.some(({ by }) => by === "similarity"))
  };
}
function basisOf({ predicted }, checks) {
  const bases = checks.filter(({ verdict }) => verdict === predicted).map(({ basis }) => basis);
  const order = predicted === "fail" ? ["asserted", "judged"] : ["judged", "asserted"];
  return order.find((basis) => bases.includes(basis));
}
function leanOf(metrics) {
  if (judgedItems(metrics) === 0 || metrics.blocked === metrics.covered && metrics.fn === 0) return null;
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

// src/gate/limits.ts
var FLOORS = { coverage: "Coverage", precision: "Precision", recall: "Recall", f1: "F1" };
var CAPS = {
  fp: "False alarms (FP)",
  fn: "Missed defects (FN)",
  unmatchedFails: "Unmatched Fails",
  blocked: "Blocked items"
};
var entries = Object.entries;
var percent = (rate) => `${Number((rate * 100).toFixed(2))}%`;
function breaches(metrics, { floors, caps }) {
  const messages = [];
  for (const [name, label] of entries(FLOORS)) {
    const [value, floor] = [metrics[name], floors[name]];
    if (value === null || floor === void 0 || value >= floor) continue;
    messages.push(`${label} is ${percent(value)}, below the floor of ${percent(floor)}.`);
  }
  for (const [name, label] of entries(CAPS)) {
    const cap = caps[name];
    if (cap !== void 0 && metrics[name] > cap) messages.push(`${label}: ${metrics[name]}, above the cap of ${cap}.`);
  }
  return messages.map((message) => ({ kind: "below-floor", message }));
}
function helpedByAbsence({ floors, caps }) {
  return [floors.precision, floors.f1, caps.fp, caps.unmatchedFails, caps.blocked].some((limit) => limit !== void 0);
}

// src/gate/settings.ts
function stricter(a, b) {
  return {
    informational: a.informational && b.informational,
    strict: a.strict || b.strict,
    tolerance: pick(Math.min, a.tolerance, b.tolerance),
    floors: pick(Math.max, a.floors, b.floors),
    caps: pick(Math.min, a.caps, b.caps)
  };
}
function pick(choose, a, b) {
  const entries2 = Object.keys({ ...a, ...b }).flatMap((name) => {
    const values = [a[name], b[name]].filter((value) => value !== void 0);
    return values.length > 0 ? [[name, choose(...values)]] : [];
  });
  return Object.fromEntries(entries2);
}

// src/gate/judge.ts
function judge(matched, { baseline, settings, approvals }) {
  const { mode, scope, commit, suite, target, tester, usage } = matched;
  const earlier = new Map(baseline?.report.specs.map((spec) => [spec.name, spec]));
  const optionsOf = optionsIn(matched);
  const run = {
    mode,
    scope,
    tester,
    specs: matched.specs.toSorted((a, b) => compareText(a.name, b.name)).map((spec) => {
      const checks = settleFlaky(spec.checks, earlier.get(spec.name));
      return scored({ ...spec, checks, items: scoreItems(reviewed(spec.golden), checks, optionsOf(spec)) });
    })
  };
  const findings = { reasons: [], waived: [], warnings: [], changes: [] };
  const applied = baseline ? stricter(settings, baseline.report.settings) : settings;
  if (!baseline) findings.warnings.push("There is no baseline, so only floors and caps apply.");
  if (digest(applied) !== digest(settings)) {
    findings.warnings.push(
      "This change loosens the gate's settings. The baseline's stricter ones apply until it is merged."
    );
  }
  const specs = baseline ? compare(run, baseline.report, applied, matched.whole, findings) : run.specs;
  for (const spec of specs) remark(spec, optionsOf(spec).partial, findings);
  const metrics = pooledMetrics(specs);
  const incomplete = [...matched.incomplete ?? [], ...outages(run), ...emptiness(run, baseline?.report)];
  if (incomplete.length === 0 && !scope.shard && !scope.checks) findings.reasons.push(...breaches(metrics, applied));
  const absent = specs.filter(
    ({ golden, checks, notRun }) => golden && checks.length === 0 && !notRun && !scope.checks
  );
  if (absent.length > 0) {
    const message = `No results for ${listOf(absent.map(({ name }) => name))}`;
    findings.warnings.push(`${message}: those items count as never listed.`);
    if (helpedByAbsence(applied)) incomplete.push(`${message}, so the limits on false alarms cannot be judged.`);
  }
  const approved = new Map(approvals.map(({ kind, by }) => [kind, by]));
  const reasons = findings.reasons.filter(({ kind }) => !approved.has(kind));
  const waived = findings.reasons.flatMap((reason) => {
    const by = approved.get(reason.kind);
    return by === void 0 ? [] : [{ ...reason, by }];
  });
  const failed = reasons.length > 0 && !applied.informational;
  return {
    format: 1,
    status: failed ? "failed" : incomplete.length > 0 ? "incomplete" : "passed",
    incomplete: [...new Set(incomplete)],
    commit,
    suite,
    target,
    mode,
    scope,
    tester,
    settings,
    metrics,
    benchmark: meanRates(specs.map(({ benchmark }) => benchmark)),
    diagnosis: diagnose(specs),
    specs,
    gate: {
      ...findings,
      reasons,
      waived: [...findings.waived, ...waived],
      applied,
      baseline: baseline && {
        commit: baseline.report.commit,
        distance: baseline.distance,
        metrics: comparableMetrics(baseline.report, run)
      }
    },
    usage
  };
}
function comparableMetrics(baseline, { scope, specs }) {
  const own = new Set(specs.map(({ name }) => name));
  return pooledMetrics(baseline.specs.filter(({ name }) => scope.shard ? own.has(name) : selects(scope, name)));
}
function remark({ name, golden, checks, witnesses = [] }, partial, findings) {
  const flaky = [...witnesses, ...checks].filter((check) => check.flaky);
  for (const check of new Map(flaky.map((each) => [each.id, each])).values()) {
    const item = checks.find((each) => each === check)?.golden ?? void 0;
    const message = `${quote(check.text)} failed, then passed on the retry.`;
    findings.changes.push({ kind: "flaky", spec: name, item, check: check.id, message });
  }
  if (!golden || partial || checks.length === 0) return;
  const known = new Set(checks.flatMap(({ id, text }) => [id, text]));
  const dangling = pinsIn(golden).filter(({ check }) => !known.has(check));
  if (dangling.length > 0) {
    findings.warnings.push(
      `${golden.path} pins checks that this run lacks: ${listOf(dangling.map(({ check }) => quote(check)))}.`
    );
  }
}
function outages({ specs }) {
  return specs.flatMap(({ name, checks, witnesses = [], notRun, matchOutage }) => [
    ...notRun ? [`${name}: ${notRun}`] : [],
    ...[...groupBy([...checks, ...witnesses], (check) => check.notRun)].map(
      ([why, lost]) => `${name}: ${plural(lost.length, "check")} not run: ${why}`
    ),
    ...matchOutage === void 0 ? [] : [`${name}: the model could not match every check: ${matchOutage}`]
  ]);
}
function emptiness(run, baseline) {
  const optionsOf = optionsIn(run);
  const decides = ({ checks }) => checks.some(({ verdict }) => verdict === "pass" || verdict === "fail");
  const isList = (spec) => spec.checks.length > 0 && optionsOf(spec).listOnly === true && (run.mode === "score" || run.mode === "checklist");
  if (!run.scope.shard && !run.specs.some((spec) => decides(spec) || isList(spec))) return ["Nothing was tested."];
  if (run.mode === "checklist") return [];
  const decided2 = new Set(baseline?.specs.filter(decides).map(({ name }) => name));
  return run.specs.filter((spec) => isList(spec) && decided2.has(spec.name)).map(({ name }) => `${name}: the baseline has verdicts and these results have none, so only Coverage is compared.`);
}

export {
  selects,
  judge
};
