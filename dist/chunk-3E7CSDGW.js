import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Step
} from "./chunk-7JSZTBQL.js";
import {
  _Array_,
  _Object_,
  closed,
  flag,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  __commonJS
} from "./chunk-E6AZRTMP.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// src/schema/finding.ts
var SEVERITIES = ["critical", "major", "minor"];
var Severity = oneOf(
  SEVERITIES,
  "critical: data is lost or exposed, or a main flow cannot be finished. major: a feature gives a wrong result, or a rule is not enforced. minor: wording, looks or convenience."
);
var FindingKind = oneOf(
  ["defect", "suggestion"],
  "defect: the app breaks a requirement, or a rule that its users rely on. suggestion: it works, and could be better."
);
var RecordedFinding = closed(
  {
    key: text("Names the cause. The checks of a spec that have the same key are one finding.", { minLength: 1 }),
    title: text("What is wrong, in one line.", { minLength: 1 }),
    severity: Severity,
    kind: FindingKind
  },
  { description: "For a Fail: how to report it. It has no effect on verdicts, figures or the gate." }
);
var Finding = _Object_(
  {
    id: text("The same from run to run, for as long as the cause is."),
    title: text(),
    severity: Severity,
    kind: FindingKind,
    checks: _Array_(text(), { description: "The ids of its failed checks. `refs` gives their specs." }),
    steps: _Array_(text(), { description: "The shortest steps that show it, up to the one that fails." }),
    refs: _Array_(
      _Object_({
        spec: text(),
        check: text(),
        baselineReplay: flag("It is among the spec's `witnesses`, and not among its `checks`.")
      }),
      { description: "Where each failure is in the report, starting with the one that gave the steps." }
    ),
    inBaseline: flag("One of its checks failed at the same step in the baseline.")
  },
  { description: "The failed checks that have one cause." }
);

// src/schema/check.ts
var Verdict = oneOf(["pass", "fail", "blocked"]);
var ITEM_CLASSES = ["functionality", "constraint", "interaction", "content"];
var ItemClass = oneOf(ITEM_CLASSES);
var SOURCE_KINDS = ["spec", "rule", "knowledge", "probe", "oracle", "written"];
var Source = closed(
  {
    kind: oneOf(SOURCE_KINDS),
    ref: optional(text("A rule's or probe's id, or a knowledge line as file:line.")),
    quote: optional(text("Words from the spec or the knowledge file.")),
    paragraph: optional(text("The digest of the spec paragraph that the check belongs to."))
  },
  { description: "Why a check exists." }
);
var Recording = closed(
  {
    fingerprint: text("A digest of the actions, data and expectations, and not of the locators."),
    verdict: oneOf(["pass", "fail"]),
    written: flag("A person wrote these steps. They find controls by name, and are never healed or recorded anew."),
    observed: optional(text("For a Fail: what the app did instead.")),
    page: optional(text("For a Fail: digests of how the page responded to the last action.")),
    finding: optional(RecordedFinding),
    steps: _Array_(Step, { maxItems: 1e3 }),
    control: optional(
      _Array_(Step, {
        description: "For a probe of a mistake: the same form with valid values. A refusal counts only if this passes.",
        maxItems: 1e3
      })
    )
  },
  { description: "What replay runs." }
);
var Check = closed(
  {
    id: text('An id has letters, digits, "_", "-", ":" and "." only.', { pattern: "^\\w[\\w.:-]{0,99}$" }),
    text: text(void 0, { minLength: 1 }),
    class: ItemClass,
    expected: text("What a correct app does."),
    source: Source,
    user: optional(text("The named user that it starts as.")),
    alone: flag("It reads or changes what other checks share, so it runs by itself, after the reset."),
    needs: optional(text("The id of the check for the feature that this one needs.")),
    blocked: optional(text("Why the tester could not test it. A later run tries it again.")),
    recording: optional(Recording)
  },
  { description: "One behaviour to test." }
);
var TesterId = closed(
  {
    model: nullable(text("null when only probes ran.")),
    prompts: text("A digest of the prompts and of the settings that shape them."),
    knowledge: text("A digest of the rule catalogue and the knowledge files."),
    settings: optional(text("A digest of the settings, rules and knowledge that the user chose."))
  },
  { description: "What makes one tester differ from another." }
);
var Checklist = closed({
  tester: TesterId,
  paragraphs: _Array_(text(), { description: "Digests of the spec paragraphs that the checks were written for." }),
  checks: _Array_(Check, { maxItems: 5e3 })
});
function failureOf({ outcome }) {
  const inner = outcome?.status === "not-replayed" ? outcome.replay : outcome;
  if (inner?.status === "failed") return inner;
  return inner && "failure" in inner ? inner.failure : void 0;
}

export {
  require_mod,
  SEVERITIES,
  Severity,
  FindingKind,
  Finding,
  ITEM_CLASSES,
  ItemClass,
  SOURCE_KINDS,
  Source,
  Recording,
  Check,
  TesterId,
  Checklist,
  failureOf
};
