import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Boolean as Boolean2,
  Integer,
  Literal,
  Number,
  Optional,
  Unsafe,
  _Array_,
  _Object_,
  closed,
  flag,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  plural
} from "./chunk-UPM3GFFS.js";

// src/schema/steps/kind.ts
var dismiss = flag("Cancel a native dialog that this opens. Otherwise it is accepted.");
var not = flag("The opposite must hold.");
function action(kind) {
  return { ...kind, fields: { ...kind.fields, dismiss } };
}
function expectation(kind) {
  return { ...kind, fields: { ...kind.fields, not } };
}
var TARGET_REF = "#/definitions/target";
function target(description) {
  return Unsafe({ description, $ref: TARGET_REF });
}
var peers = optional(text("A digest of the like controls beside this one, so that a heal can tell them apart."));
var ON = { on: target("The control."), peers };
var MAYBE_ON = { on: optional(ON.on), peers };
var IN = { in: optional(words("Look only in the row, card or section that holds this text.")) };
var IN_LIST = {
  in: optional(words("The list's heading or label, one of its columns, or text of one of its rows."))
};
var RECORDER_FIELDS = ["peers", "aliases", "answer"];
function requiringSome({ fields, either, someOf }) {
  const [first, ...others] = either ?? someOf ?? [];
  const conditions = others.map((key) => ({ required: [key] }));
  if (first === void 0) return {};
  if (either) return { if: conditions[0], else: { required: [first] } };
  return { if: { anyOf: conditions }, else: { required: [first], properties: { [first]: fields?.[first] } } };
}
function words(description) {
  return text(description, { pattern: "\\S" });
}
function anyText(one) {
  return {
    value: optional(one),
    values: optional(_Array_(one, { description: "Several, of which any one will do.", minItems: 1 }))
  };
}
function textsOf({ value, values = [] }) {
  return value === void 0 ? values : [value, ...values];
}
function quoted(texts, joint = " or ") {
  return texts.map((it) => `"${it}"`).join(joint);
}
function to(step) {
  return step.not ? "not to" : "to";
}

// src/schema/steps/target.ts
var Target = closed(
  {
    role: text(),
    name: text(),
    via: optional(
      oneOf(
        ["icon", "nearby", "placeholder", "attribute"],
        "Where the name came from, when it is not the accessible name."
      )
    ),
    within: optional(text("The role of the closest dialog, menu, form or landmark.")),
    near: optional(text("Text that tells this control's row, card or section from the others.")),
    nth: optional(Integer({ description: "The position among controls that are equal in all else.", minimum: 0 }))
  },
  { description: "A control, by what a person sees and never by selector." }
);
var ANY_ROLE = "control";
var NEAR_SEPARATOR = " \u203A ";
var LANDMARK_WORDS = {
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
  search: "search form",
  listbox: "list of options",
  status: "notice"
};
function describeTarget(target2) {
  if (!target2) return "the page";
  const { role, name, within, nth } = target2;
  const near = target2.near?.split(NEAR_SEPARATOR).filter((phrase) => phrase !== name) ?? [];
  const where = [
    within && `in the ${LANDMARK_WORDS[within] ?? within}`,
    near.length > 0 && `near ${near.map((phrase) => `"${phrase}"`).join(" and ")}`
  ];
  const parts = [name ? `${role} "${name}"` : `unnamed ${role}`, nth !== void 0 && `(number ${nth + 1})`];
  return [...parts, where.filter(Boolean).join(", ")].filter(Boolean).join(" ");
}

// src/schema/steps/appearance.ts
var Answer = closed(
  {
    holds: Boolean2(),
    evidence: text("Digests of the whole page."),
    parts: optional(
      _Array_(text(), {
        description: "Digests of the parts that the answer rests on. It also stands while these are identical.",
        minItems: 1
      })
    ),
    anyOrder: flag("The order of those parts, and of their records and buttons, does not matter.")
  },
  { description: "The model's answer, which stands while the evidence is identical." }
);
var APPEARANCE = {
  flaw: expectation({
    summary: "Something on the page, in a row or in a control has this flaw.",
    prompt: "something is value (broken, clipped, covered, low-contrast)",
    fields: { ...MAYBE_ON, ...IN, value: oneOf(["broken", "clipped", "covered", "low-contrast"], "The flaw.") },
    main: "value",
    describe: ({ not: not2, value }) => `${not2 ? "nothing" : "something"} to be ${value}`
  }),
  judged: expectation({
    summary: "A model answers yes to a question about the page.",
    prompt: 'your answer, "holds":true or false, to the question value about the page now shown; only if no other kind can say it',
    fields: { ...IN, value: text("The question."), answer: optional(Answer) },
    main: "value",
    describe: ({ not: not2, value }) => `${not2 ? "no" : "yes"} to: ${value}`
  })
};

// src/schema/steps/content.ts
var SOUGHT = words("The text to look for, which must not be blank.");
var POSITION = Integer({
  description: "Look only in this row of the list: 1 is the first, and -1 the last.",
  not: { const: 0 }
});
function describePosition(position) {
  if (position === void 0) return "";
  if (Math.abs(position) === 1) return ` in the ${position > 0 ? "first" : "last"} row`;
  return ` in row ${Math.abs(position)}${position > 0 ? "" : " from the end"}`;
}
var CONTENT = {
  text: expectation({
    summary: "The text is on the page or, for a message, was in a notice since the last action.",
    prompt: "value is shown (in row position: 1 first, -1 last)",
    keyword: "see",
    fields: { ...IN, ...anyText(SOUGHT), position: optional(POSITION) },
    either: ["value", "values"],
    main: "value",
    describe: (step) => `${quoted(textsOf(step))} ${to(step)} be shown${describePosition(step.position)}`
  }),
  count: expectation({
    summary: "The text is on the page `n` times.",
    prompt: "value is shown n times",
    fields: { ...IN, value: SOUGHT, n: Integer({ description: "How many times.", minimum: 0 }) },
    main: "value",
    describe: (step) => `"${step.value}" ${to(step)} be shown ${plural(step.n, "time")}`
  }),
  order: expectation({
    summary: "The texts are on the page in this order.",
    prompt: "values are in this order",
    fields: { ...IN, values: _Array_(SOUGHT, { description: "Two or more texts, in order.", minItems: 2 }) },
    main: "values",
    describe: (step) => `${quoted(step.values, ", ")} ${to(step)} be in this order`
  }),
  sorted: expectation({
    summary: "The rows of a list or table are sorted, from the lowest value unless `descending`.",
    prompt: 'rows ascend, or are "descending":true, by value (a column, label, title, price, date, stars)',
    fields: {
      ...IN_LIST,
      value: words('A column, a label that each row has, or "title", "price", "date" or "stars".'),
      descending: flag("The highest, latest or last in the alphabet comes first.")
    },
    main: "value",
    describe: (step) => `the rows ${to(step)} be sorted by "${step.value}", ${step.descending ? "descending" : "ascending"}`
  }),
  delta: expectation({
    summary: "The number beside a label differs by `n` from when the label was first seen.",
    prompt: "the number by the label value moved by n since first seen",
    fields: {
      ...IN,
      value: words("The label, which must not be blank."),
      n: Number({ description: "The difference, which is negative for a fall." })
    },
    main: "value",
    describe: (step) => `the number by "${step.value}" ${to(step)} move by ${step.n}`
  })
};

// src/schema/steps/controls.ts
var STATES = [
  "checked",
  "selected",
  "pressed",
  "expanded",
  "current",
  "disabled",
  "readonly",
  "invalid",
  "struck",
  "stands-out",
  "draggable",
  "new-tab"
];
var CONTROLS = {
  value: expectation({
    summary: "A field holds exactly this value.",
    prompt: "field on holds value",
    keyword: "field",
    fields: { ...ON, value: text("The value, which may be empty.") },
    main: "on",
    describe: (step) => `${describeTarget(step.on)} ${to(step)} hold "${step.value}"`
  }),
  state: expectation({
    summary: "A control, or something in a row, is in this state.",
    prompt: "control on, or something in a row, is value (disabled, checked, selected, pressed, struck)",
    fields: { ...MAYBE_ON, ...IN, value: oneOf(STATES, "The state.") },
    either: ["on", "in"],
    main: "on",
    describe: (step) => `${step.on ? describeTarget(step.on) : "something"} ${to(step)} be ${step.value}`
  }),
  options: expectation({
    summary: "A select, or else the open list, menu or radio group, offers all of these. With `not`, it offers none.",
    prompt: 'select on, or the open list, offers values ("only":true: no others)',
    fields: {
      ...MAYBE_ON,
      ...IN,
      values: _Array_(words("An option."), { description: "The options, in any order.", minItems: 1 }),
      only: flag("It offers no others.")
    },
    main: "values",
    describe: (step) => `${step.on ? describeTarget(step.on) : "the list"} ${to(step)} offer ${step.only ? "only " : ""}` + quoted(step.values, step.not && !step.only ? " or " : ", ")
  }),
  control: expectation({
    summary: "Some control's name holds the text.",
    prompt: "some control's or field's name holds one of values",
    fields: {
      ...IN,
      ...anyText(words("Words of its name, which must not be blank.")),
      aliases: optional(
        _Array_(text(), { description: "The names that heals have found the control under since." })
      )
    },
    either: ["value", "values"],
    main: "value",
    describe: (step) => `a control named ${quoted(textsOf(step))} ${to(step)} be there`
  })
};

// src/schema/steps/effects.ts
var EVENTS = [
  "notice",
  "success",
  "error",
  "validation",
  "dialog",
  "tab",
  "download",
  "clipboard",
  "console",
  "crash",
  "request"
];
var EFFECTS = {
  url: expectation({
    summary: "The address has this path, query or fragment.",
    prompt: "holds value",
    fields: anyText(words("A part of the address, which must not be blank.")),
    either: ["value", "values"],
    main: "value",
    describe: (step) => `the address ${to(step)} hold ${quoted(textsOf(step))}`
  }),
  title: expectation({
    summary: "The document's title, which the browser's tab shows, holds the text.",
    prompt: "the tab's title holds value",
    fields: anyText(words("Words of the title, which must not be blank.")),
    either: ["value", "values"],
    main: "value",
    describe: (step) => `the document's title ${to(step)} hold ${quoted(textsOf(step))}`
  }),
  status: expectation({
    summary: "The page was served with this HTTP status.",
    fields: anyText(text("A status such as 404, or a class such as 2xx.", { pattern: "^[1-5](\\d\\d|xx)$" })),
    either: ["value", "values"],
    main: "value",
    describe: (step) => `the page's HTTP status ${to(step)} be ${textsOf(step).join(" or ")}`
  }),
  event: expectation({
    summary: "The last action caused an event of this kind.",
    prompt: "the last action caused a value (success, error, notice, dialog, tab, download, clipboard)",
    fields: {
      value: oneOf(EVENTS, "The kind of event."),
      values: optional(_Array_(text(), { description: "Texts of which the event must hold one." }))
    },
    main: "value",
    describe({ not: not2, value, values }) {
      const article = value === "error" ? "an" : "a";
      const noun = value === "success" || value === "error" ? `${value} message` : value;
      return `${not2 ? "no" : article} ${noun}${values?.length ? ` with ${quoted(values)}` : ""}`;
    }
  }),
  refused: expectation({
    summary: "A disabled control, or the browser's form validation, stopped the last action.",
    prompt: "a disabled control or native validation stopped the last action",
    fields: {},
    describe: (step) => `that ${to(step)} be refused`
  }),
  changed: expectation({
    summary: "The last action changed the page, a row, or a control's name, state or look.",
    prompt: "the last action changed the page, or the look of on",
    fields: {
      ...MAYBE_ON,
      ...IN,
      value: optional(oneOf(["anything"], "Lets any response count: a notice, a request, a download, a scroll."))
    },
    main: "on",
    describe: (step) => step.value ? `anything ${to(step)} happen` : `${describeTarget(step.on)} ${to(step)} change`
  })
};

// src/schema/steps/input.ts
var CLICK = { ...ON, value: optional(text("The answer to a native prompt that this opens.")) };
var INPUT = {
  click: action({
    summary: "Clicks a control.",
    prompt: "",
    fields: { ...CLICK, optional: flag("Skip the step if the control is not there, as for a consent banner.") },
    main: "on",
    describe: (step) => `Click ${describeTarget(step.on)}${step.optional ? ", if it is there" : ""}`
  }),
  doubleClick: action({
    summary: "Double-clicks a control.",
    prompt: "",
    fields: CLICK,
    main: "on",
    describe: ({ on }) => `Double-click ${describeTarget(on)}`
  }),
  rightClick: action({
    summary: "Right-clicks a control.",
    prompt: "",
    fields: CLICK,
    main: "on",
    describe: ({ on }) => `Right-click ${describeTarget(on)}`
  }),
  hover: action({
    summary: "Moves the mouse over a control, and leaves it there.",
    prompt: "",
    fields: ON,
    main: "on",
    describe: ({ on }) => `Hover over ${describeTarget(on)}`
  }),
  check: action({
    summary: "Ticks a checkbox, switch or radio button.",
    prompt: "",
    fields: ON,
    main: "on",
    describe: ({ on }) => `Tick ${describeTarget(on)}`
  }),
  uncheck: action({
    summary: "Unticks a checkbox or switch.",
    prompt: "",
    fields: ON,
    main: "on",
    describe: ({ on }) => `Untick ${describeTarget(on)}`
  }),
  fill: action({
    summary: "Replaces a field's content.",
    prompt: "",
    fields: { ...ON, value: text("The text to enter. An empty one clears the field.") },
    main: "on",
    describe: ({ on, value }) => `${value === "" ? "Clear" : `Enter "${value}" in`} ${describeTarget(on)}`
  }),
  type: action({
    summary: "Replaces a field's content, key by key.",
    prompt: "key by key",
    fields: { ...ON, value: text("The text to type.") },
    main: "on",
    describe: ({ on, value }) => `Type "${value}" in ${describeTarget(on)}`
  }),
  select: action({
    summary: "Picks an option of a native or custom select.",
    prompt: "option",
    fields: { ...ON, value: text("The option.") },
    main: "on",
    describe: ({ on, value }) => `Choose "${value}" in ${describeTarget(on)}`
  }),
  pickDate: action({
    summary: "Sets a native date field or a pop-up calendar.",
    prompt: "YYYY-MM-DD",
    fields: { ...ON, value: text("The date, as YYYY-MM-DD.") },
    main: "on",
    describe: ({ on, value }) => `Pick ${value} in ${describeTarget(on)}`
  }),
  slide: action({
    summary: "Moves a slider.",
    prompt: "number",
    fields: { ...ON, value: text("The number to move it to.") },
    main: "on",
    describe: ({ on, value }) => `Slide ${describeTarget(on)} to ${value}`
  }),
  drag: action({
    summary: "Drags one thing onto another.",
    prompt: 'with "to"',
    fields: { ...ON, to: target("Where to drop it.") },
    main: "on",
    describe: ({ on, to: to2 }) => `Drag ${describeTarget(on)} onto ${describeTarget(to2)}`
  }),
  press: action({
    summary: "Presses a key, on a control or on the page.",
    prompt: "key",
    fields: { ...MAYBE_ON, value: text("The key, such as Enter or Control+a.") },
    main: "value",
    describe: ({ on, value }) => `Press ${value} on ${describeTarget(on)}`
  }),
  upload: action({
    summary: "Uploads a generated file.",
    prompt: "file name",
    fields: { ...ON, value: text("The file's name, whose extension decides its content.") },
    main: "on",
    describe: ({ on, value }) => `Upload ${value} with ${describeTarget(on)}`
  })
};

// src/schema/steps/navigation.ts
var NAVIGATION = {
  goto: action({
    summary: "Goes to a path in the app, keeping its in-memory state where the app's router allows.",
    prompt: "path",
    fields: { value: text("The path.") },
    main: "value",
    describe: ({ value }) => `Go to ${value}`
  }),
  back: action({ summary: "Goes back one page.", prompt: "", fields: {}, describe: () => "Go back" }),
  reload: action({ summary: "Reloads the page.", prompt: "", fields: {}, describe: () => "Reload the page" }),
  switchUser: action({
    summary: "Continues as another user.",
    prompt: "name",
    fields: { value: text("The user's name in the settings.") },
    main: "value",
    describe: ({ value }) => `Continue as ${value}`
  }),
  wait: action({
    summary: "Lets time pass on the page's clock.",
    prompt: 'seconds, or "2 days": moves the clock',
    fields: { value: text('The number of seconds, or a time such as "90 minutes" or "2 days".') },
    main: "value",
    describe: ({ value }) => `Wait ${value}${/[a-z]/i.test(value) ? "" : " s"}`
  }),
  network: action({
    summary: "Cuts the browser's connection, or restores it.",
    prompt: "offline, online",
    fields: { value: oneOf(["offline", "online"], "The state of the connection.") },
    main: "value",
    describe: ({ value }) => `Go ${value}`
  }),
  resize: action({
    summary: "Sets the size of the viewport.",
    prompt: "375x700",
    fields: { value: text("The size, as WIDTHxHEIGHT.") },
    main: "value",
    describe: ({ value }) => `Resize the window to ${value}`
  }),
  scroll: action({
    summary: "Scrolls a list that loads or draws its rows as one scrolls.",
    prompt: "to a text, or top or bottom; only for lists that load or draw rows as one scrolls",
    fields: { value: words('A text to scroll to, or "top" or "bottom".') },
    main: "value",
    describe: ({ value }) => `Scroll to ${value === "top" || value === "bottom" ? `the ${value}` : `"${value}"`}`
  })
};

// src/schema/steps/one-time.ts
var EMAIL = {
  address: words("The address that the email is sent to."),
  subject: optional(words("Words of the email's subject."))
};
var ONE_TIME = {
  openEmailLink: action({
    summary: "Waits for a new email to an address, and opens its link.",
    fields: { ...EMAIL, link: optional(words("Words of the link's text or address, where the email has several.")) },
    main: "address",
    describe: ({ address }) => `Open the link in the email to ${address}`
  }),
  fillEmailCode: action({
    summary: "Waits for a new email to an address, and enters its code in a field.",
    fields: { ...ON, ...EMAIL },
    main: "on",
    describe: ({ on, address }) => `Enter the code from the email to ${address} in ${describeTarget(on)}`
  }),
  fillTotp: action({
    summary: "Enters an authenticator's code (TOTP) in a field.",
    fields: {
      ...ON,
      secret: optional(words("A key in base 32, or an otpauth: address. Default: the key that the page has shown."))
    },
    main: "on",
    describe: ({ on }) => `Enter the authenticator's code in ${describeTarget(on)}`
  })
};

// src/schema/steps/quantities.ts
var number = (description) => optional(Number({ description }));
var QUANTITY = {
  n: number('The exact number. Or give "min", "max", "plus", "equals" or "as".'),
  min: number("The least that it may be."),
  max: number("The most that it may be."),
  equals: optional(words('The name of a number that an earlier step remembered with "as".')),
  plus: number('The difference from the number in "equals" or, without that, from when it was first seen.'),
  as: optional(words("Remembers the number under this name."))
};
var SOME_QUANTITY = ["n", "min", "max", "equals", "plus", "as"];
function onlyRemembers(step) {
  return step.as !== void 0 && SOME_QUANTITY.every((key) => key === "as" || step[key] === void 0);
}
function describeQuantity(step) {
  const { n, min, max, equals, plus, as } = step;
  const offset = plus ? ` ${plus < 0 ? "minus" : "plus"} ${Math.abs(plus)}` : "";
  const claims = [
    n !== void 0 && `be ${n}`,
    min !== void 0 && `be at least ${min}`,
    max !== void 0 && `be at most ${max}`,
    equals === void 0 ? plus !== void 0 && `move by ${plus}` : `equal the remembered "${equals}"${offset}`
  ].filter(Boolean);
  return `${to(step)} ${claims.join(" and ") || "be there"}${as === void 0 ? "" : ` (remembered as "${as}")`}`;
}
var QUANTITIES = {
  rows: expectation({
    summary: "A list or table has so many rows.",
    prompt: 'a list has n rows (those with value), or min, max, or plus (change); in: its heading; "as":NAME remembers the number, and "equals":NAME compares it later, with plus',
    fields: { ...IN_LIST, value: optional(words("Count only the rows that hold this text.")), ...QUANTITY },
    someOf: SOME_QUANTITY,
    main: "in",
    describe: (step) => `the number of rows${step.value ? ` with "${step.value}"` : ""} ${describeQuantity(step)}`
  }),
  number: expectation({
    summary: "The number beside a label, or the value of a progress bar, slider or row of stars, is so much.",
    prompt: 'likewise the number by the label value, or of "progress bar", "slider", "stars"',
    fields: { ...IN, value: words('The label, or "progress bar", "slider" or "stars".'), ...QUANTITY },
    someOf: SOME_QUANTITY,
    main: "value",
    describe: (step) => `the number for "${step.value}" ${describeQuantity(step)}`
  })
};

// src/schema/step.ts
var ACTIONS = { ...INPUT, ...NAVIGATION, ...ONE_TIME };
var EXPECTATIONS = { ...CONTENT, ...QUANTITIES, ...CONTROLS, ...EFFECTS, ...APPEARANCE };
function isAction(step) {
  return "do" in step;
}
function fieldsOf(step) {
  const { fields } = isAction(step) ? ACTIONS[step.do] : EXPECTATIONS[step.expect];
  return Object.entries(fields).filter(([name]) => !RECORDER_FIELDS.includes(name));
}
var FIELD_ORDER = [
  "do",
  "expect",
  "not",
  "on",
  "to",
  "in",
  "value",
  "dismiss",
  "peers",
  "values",
  "n",
  "aliases"
];
var LEGACY = {
  description: "Data that an older lock had on this step. Only the fingerprint uses it.",
  type: "object"
};
function schemaOf(tag, name, { summary, fields, either, someOf }) {
  return {
    ..._Object_({ [tag]: Literal(name), ...fields, legacy: Optional(Unsafe(LEGACY)) }),
    description: summary,
    additionalProperties: false,
    ...requiringSome({ fields, either, someOf })
  };
}
function unionOf(tag, kinds) {
  const description = 'A step is an action, with "do", or an expectation, with "expect".';
  return {
    required: [tag],
    properties: { [tag]: { description, enum: Object.keys(kinds) } },
    allOf: Object.entries(kinds).map(([name, kind]) => ({
      if: { not: { required: [tag], properties: { [tag]: { const: name } } } },
      else: schemaOf(tag, name, kind)
    }))
  };
}
var STEP_DEFINITIONS = {
  target: Target,
  action: unionOf("do", ACTIONS),
  expectation: unionOf("expect", EXPECTATIONS)
};
var Step = Unsafe({
  type: "object",
  if: { not: { required: ["expect"] } },
  // biome-ignore lint/suspicious/noThenProperty: this is the JSON Schema keyword.
  then: { $ref: "#/definitions/action" },
  else: { $ref: "#/definitions/expectation" }
});
function describeStep(step) {
  if (!isAction(step)) return `Expect ${describeExpectation(step)}`;
  return ACTIONS[step.do].describe(step) + (step.dismiss ? ", and cancel the dialog" : "");
}
function describeExpectation(step) {
  const where = isAboutList(step) ? "in the list" : "beside";
  return EXPECTATIONS[step.expect].describe(step) + (step.in === void 0 ? "" : `, ${where} "${step.in}"`);
}
function isAboutList({ expect, position }) {
  return expect === "rows" || expect === "sorted" || position !== void 0;
}

export {
  TARGET_REF,
  RECORDER_FIELDS,
  requiringSome,
  textsOf,
  quoted,
  Target,
  ANY_ROLE,
  NEAR_SEPARATOR,
  describeTarget,
  onlyRemembers,
  ACTIONS,
  EXPECTATIONS,
  isAction,
  fieldsOf,
  FIELD_ORDER,
  schemaOf,
  STEP_DEFINITIONS,
  Step,
  describeStep,
  describeExpectation,
  isAboutList
};
