import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Count,
  Rate
} from "./chunk-JFSYEMTD.js";
import {
  _Array_,
  _Object_,
  flag,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";

// src/schema/mutation.ts
var OPERATORS = [
  "lost-write",
  "dropped-field",
  "missing-validation",
  "wrong-number",
  "missing-row",
  "stale-row",
  "wrong-value",
  "wrong-order",
  "missing-refusal",
  "missing-message",
  "dead-control"
];
var STATUSES = ["caught", "no-effect", "survived", "uncovered"];
var FaultResult = _Object_({
  id: text("The same on every host and in every run, for as long as the app names things alike."),
  operator: oneOf(OPERATORS),
  description: text("What a user would meet, as one sentence of plain text without a full stop."),
  status: oneOf(STATUSES),
  statusBefore: optional(oneOf(STATUSES, "Its status without the checks that --update added, where that differs.")),
  checks: _Array_(text(), { description: "The id of the check that caught it, or of those that came closest." }),
  spec: text("The spec that those checks belong to."),
  page: text("The address at which it was seen, with * for ids."),
  observed: optional(text("How the check that caught it failed.")),
  screenshot: optional(text("Of a survivor, relative to the output folder.")),
  heldOut: flag("It is never shown to the model that writes checks for survivors.")
});
var tally = { score: Rate, caught: Count, survived: Count, uncovered: Count };
var Tally = _Object_(tally);
var texts = (description) => _Array_(text(), { description });
var Mutation = _Object_(
  {
    ...tally,
    faults: _Array_(FaultResult, { description: "The faults on the screens that the explorer reached." }),
    unscored: _Array_(FaultResult, {
      description: "Faults that only checks reach. If they counted, deleting a check could raise the score."
    }),
    heldOut: _Object_(tally, { description: "The figures of the held-out faults alone." }),
    skipped: texts("The ids of the faults that the budget or an outage left out."),
    strengthened: optional(
      _Object_(
        { checks: texts("The ids of the new checks."), before: Tally, heldOutBefore: Tally },
        { description: "What --update added, and the figures without it." }
      )
    ),
    warnings: texts("They are among the gate's warnings too."),
    notRun: optional(text("The outage that kept some faults from being tried."))
  },
  { description: "Present with --mutate. The score is caught / (caught + survived + uncovered)." }
);

export {
  OPERATORS,
  STATUSES,
  Mutation
};
