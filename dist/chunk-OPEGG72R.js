import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  listOf,
  nameOf
} from "./chunk-JS4N2UF5.js";
import {
  REASON_KINDS
} from "./chunk-QAKS6J73.js";
import {
  groupBy
} from "./chunk-CX2UEOV5.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/evaluation/gate/approvals.ts
function parseApproval(text, by) {
  const [, name, subject] = /^([^:]*)(?::(.+))?$/s.exec(text.trim()) ?? [];
  const kind = REASON_KINDS.find((known) => known === name);
  if (kind) return { kind, subject: subject?.trim(), by };
  throw new InputError(
    `Use one of ${REASON_KINDS.join(", ")}. Add :SPEC, :SPEC/CHECK or :SPEC/ITEM to waive it for that alone.`
  );
}
function reasonIds({ gate }) {
  return [...gate.reasons, ...gate.waived].flatMap(idsOf);
}
function idsOf({ id, kind, refs }) {
  return refs?.map(({ spec, item, check }) => `${kind}:${nameOf({ spec, check: check ?? item })}`) ?? [id ?? kind];
}
function applyApprovals(found, approvals) {
  const gate = { reasons: [], waived: [] };
  for (const reason of found) {
    const waiverOf = (ref) => reason.by ?? approvals.find((approval) => covers(approval, reason, ref))?.by ?? "";
    const parts = reason.refs ? groupBy(reason.refs, waiverOf) : /* @__PURE__ */ new Map([[waiverOf(), void 0]]);
    for (const [by, refs] of parts) {
      const { kind, message } = reason;
      const part = {
        id: idsOf({ ...reason, refs }).join(" "),
        kind,
        message: typeof message === "string" ? message : message(listOf(refs?.map(nameOf) ?? [])),
        ...refs && { refs }
      };
      if (by) gate.waived.push({ ...part, by });
      else gate.reasons.push(part);
    }
  }
  return gate;
}
function covers({ kind, subject, reasons }, reason, ref) {
  const isNamed = subject === void 0 || ref !== void 0 && namesOf(ref).includes(subject);
  const wasSeen = idsOf({ ...reason, refs: ref && [ref] }).every((id) => reasons?.includes(id) ?? true);
  return kind === reason.kind && isNamed && wasSeen;
}
function namesOf({ spec, item, check }) {
  return [spec, ...[item, check].flatMap((id) => id === void 0 ? [] : [id, `${spec}/${id}`])];
}

export {
  parseApproval,
  reasonIds,
  applyApprovals
};
