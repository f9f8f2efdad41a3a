import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/gate/follow-up.ts
function canBeBaseline({ incomplete, mode, scope, specs }) {
  const whole = !scope.specs && !scope.checks && (scope.shard?.total ?? 1) === 1;
  const decided = specs.some(({ checks }) => checks.some(({ verdict }) => verdict !== null));
  return incomplete.length === 0 && (mode === "run" || mode === "score") && whole && decided;
}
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

export {
  canBeBaseline,
  checksToRerun
};
