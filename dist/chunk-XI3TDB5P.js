import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  isRecord,
  linesOf,
  locate,
  nameOf,
  nodeByRef,
  recordsWith,
  walk
} from "./chunk-MPQRY2IZ.js";
import {
  clip,
  escapeRegExp,
  fold,
  plural
} from "./chunk-FAFONTS2.js";

// src/domain/step.ts
function isAction(step) {
  return "do" in step;
}

// src/tester/expect/content.ts
function lastOf(history) {
  return history[history.length - 1];
}
function layersOf(state) {
  return state.behind ? [state.root, state.behind] : [state.root];
}
function shownIn(history) {
  const nodes = history.flatMap(({ state }) => layersOf(state)).flatMap((layer) => [...walk(layer)]);
  return [...new Set(nodes.flatMap(({ name, value }) => [name, value]))].join("\n");
}
function pruned(node, drop) {
  if (!node.children) return node;
  return { ...node, children: node.children.filter((child) => !drop(child)).map((child) => pruned(child, drop)) };
}
function withoutNotices(node) {
  return pruned(node, ({ role }) => role === "status" || role === "alert");
}
function textOf(node) {
  return fold(linesOf(node).join(" "));
}
function phrase(text) {
  const folded = fold(text);
  const start = /^\d/.test(folded) ? "(?<!\\d|\\d[.,])" : /^[a-z]/.test(folded) ? "(?<![a-z])" : "";
  const end = /\d$/.test(folded) ? "(?!\\d|,\\d{3}|\\.0*[1-9])" : "";
  return new RegExp(start + folded.split(" ").map(escapeRegExp).join("\\s*") + end, "g");
}
function mentions(foldedText, text) {
  return phrase(text).test(foldedText);
}
function isData(text, history) {
  return history.some(
    ({ state, typed }, index) => typed !== void 0 && mentions(fold(typed), text) || index < history.length - 1 && mentions(textOf(withoutNotices(state.root)), text)
  );
}

// src/tester/expect/figures.ts
var NUMBER = /(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?/g;
function figureBy(node, label) {
  const text = textOf(node);
  const found = phrase(label).exec(text);
  if (!found) return void 0;
  for (const child of node.children ?? []) {
    const inner = figureBy(child, label);
    if (inner !== void 0) return inner;
  }
  const [start, end] = [found.index, found.index + found[0].length];
  const numbers = [...text.matchAll(NUMBER)].filter(({ index }) => index < start || index >= end);
  const after = numbers.find(({ index }) => index >= end);
  const before = numbers.findLast(({ index }) => index < start);
  const gapAfter = after ? text.slice(end, after.index).replace(/[^\p{L}]/gu, "").length : Infinity;
  const gapBefore = before ? text.slice(before.index + before[0].length, start).trim().length : Infinity;
  const figureLeads = gapBefore === gapAfter && /^\W*\d/.test(text);
  const closest = gapBefore < gapAfter || figureLeads ? before : after;
  return closest && Number(closest[0].replaceAll(",", ""));
}

// src/tester/expect/evaluate.ts
var ANYTHING = "anything";
var MEANINGS = {
  text: shown,
  count({ scopes, texts: [text = ""], expectation }) {
    const count = [...contentOf(scopes.map((scope) => withoutEchoes(scope, text))).matchAll(phrase(text))].length;
    return { holds: count === expectation.n, found: `it is shown ${plural(count, "time")}` };
  },
  order({ scopes, texts }) {
    let rest = contentOf(scopes);
    for (const text of texts) {
      const next = phrase(text).exec(rest);
      if (!next) return { holds: false, found: `"${text}" does not come next` };
      rest = rest.slice(next.index + next[0].length);
    }
    return { holds: true, found: "they are in this order" };
  },
  delta({ history, texts: [label = ""], expectation }) {
    const figures = history.map(
      ({ state }) => scopesOf(expectation, state).map((scope) => figureBy(withoutNotices(scope), label)).find((figure) => figure !== void 0)
    );
    const [first, last] = [figures.find((figure) => figure !== void 0), figures.at(-1)];
    if (first === void 0 || last === void 0) return void 0;
    return { holds: Math.abs(last - first - (expectation.n ?? 0)) < 1e-6, found: `it went from ${first} to ${last}` };
  },
  value({ node, texts: [text = ""] }) {
    const value = node?.value ?? (node?.field ? "" : node?.name);
    return value === void 0 ? void 0 : { holds: fold(value) === fold(text), found: `it holds "${value}"` };
  },
  state({ node, scopes, texts: [state] }) {
    const states = [...new Set((node ? [node] : nodesOf(scopes)).flatMap((it) => it.states ?? []))];
    return { holds: states.includes(state), found: `it is ${states.join(", ") || "plain"}` };
  },
  control({ scopes, texts, expectation: { aliases = [] } }) {
    const fits = (name) => texts.some((text) => mentions(name, text)) || aliases.some((alias) => fold(alias) === name);
    const control = nodesOf(scopes).find(({ ref, name }) => ref && fits(fold(name)));
    return { holds: !!control, found: control ? `there is a ${control.role} "${control.name}"` : "there is none" };
  },
  url({ state, texts }) {
    return { holds: texts.some((text) => fold(state.url).includes(fold(text))), found: `the address is ${state.url}` };
  },
  event({ history, expectation: { value: kind, values = [] } }) {
    const events = [...lastOf(history).events, ...openedDialog(history)].filter((event) => event.kind === kind);
    const holds = events.some(({ text }) => values.length === 0 || values.some((it) => mentions(fold(text), it)));
    return { holds, found: events.map(({ text }) => `"${clip(text, 120)}"`).join(", ") || `there was no ${kind}` };
  },
  refused({ history }) {
    const { refused, events } = lastOf(history);
    const reason = refused ?? events.find(({ kind }) => kind === "validation")?.text;
    return { holds: reason !== void 0, found: reason ?? "the browser let the action through" };
  },
  changed({ history, node, state, expectation }) {
    const before = history.at(-2)?.state;
    if (!before) return void 0;
    if (expectation.value === ANYTHING) {
      const { reacted } = lastOf(history);
      return { holds: reacted, found: reacted ? "the app responded" : "nothing happened" };
    }
    const holds = node?.ref ? appearance(nodeByRef(before, node.ref)) !== appearance(node) : before.url !== state.url || appearance(withoutNotices(before.root)) !== appearance(withoutNotices(state.root));
    return { holds, found: holds ? "it changed" : "it did not change" };
  },
  flaw({ scopes, node, texts: [flaw] }) {
    const flawed = nodesOf(node ? [node] : scopes).find(({ states }) => states?.includes(flaw));
    return { holds: !!flawed, found: flawed ? `${flawed.role} "${clip(flawed.name, 80)}" is ${flaw}` : "nothing is" };
  }
};
function evaluate(expectation, history) {
  const { state } = lastOf(history);
  const scopes = scopesOf(expectation, state);
  if (scopes.length === 0) return { holds: false, found: `no row, card or section holds "${expectation.in}"` };
  const node = expectation.on && locate(state, expectation.on);
  if (expectation.on && !node) return { holds: false, found: "the control is not there" };
  const texts = [...expectation.value === void 0 ? [] : [expectation.value], ...expectation.values ?? []];
  const finding = MEANINGS[expectation.expect]({ expectation, history, state, scopes, node, texts });
  if (!finding) return { holds: false, found: "there is nothing to compare" };
  return { holds: finding.holds !== (expectation.not === true), found: finding.found };
}
function scopesOf({ expect, in: text, not }, state) {
  if (text !== void 0) {
    const found = layersOf(state).map((layer) => recordsWith(withoutNotices(layer), text));
    return found.find((records) => records.length > 0) ?? [];
  }
  return expect === "count" || expect === "delta" || expect === "text" && not ? layersOf(state) : [state.root];
}
var ECHOING = ["checkbox", "switch", "radio", "button"];
var SPOKEN = ["notice", "validation", "dialog"];
function shown({ scopes, texts, history, expectation }) {
  const content = contentOf(scopes);
  const listed = texts.find((text) => mentions(content, text));
  if (listed !== void 0) return { holds: true, found: `"${listed}" is shown` };
  const events = expectation.in === void 0 ? lastOf(history).events : [];
  const spoken = events.filter(({ kind }) => SPOKEN.includes(kind)).map(({ text }) => fold(text));
  const notices = [...scopes.map(textOf), ...spoken].join(" ");
  const said = texts.filter((text) => mentions(notices, text));
  const message = said.find((text) => !isData(text, history));
  if (message !== void 0) return { holds: true, found: `"${message}" is shown` };
  return { holds: false, found: said.length > 0 ? "it is only repeated in a notice" : "it is not shown" };
}
function openedDialog(history) {
  const [before, { root }] = [history.at(-2)?.state.root, lastOf(history).state];
  const opened = root.role.endsWith("dialog") && before && (before.role !== root.role || before.name !== root.name);
  return opened ? [{ kind: "dialog", text: linesOf(root).join(" ") }] : [];
}
function withoutEchoes(node, text) {
  const says = (child) => mentions(textOf(child), text);
  const isEcho = (child) => ECHOING.includes(child.role) && !child.children;
  const titled = isRecord(node) && node.children?.some((child) => !isEcho(child) && says(child));
  const children = node.children?.filter((child) => !(titled && isEcho(child)));
  return { ...node, children: children?.map((child) => withoutEchoes(child, text)) };
}
function contentOf(scopes) {
  return scopes.map((scope) => textOf(withoutNotices(scope))).join(" ");
}
function nodesOf(scopes) {
  return scopes.flatMap((scope) => [...walk(scope)]);
}
function appearance(node) {
  return node && JSON.stringify(node, (key, value) => key === "ref" ? void 0 : value);
}

// src/tester/prose.ts
function proseOf(step) {
  if (!isAction(step)) return `Expect ${claimOf(step)}`;
  return actionOf(step) + (step.dismiss ? ", and cancel the dialog" : "");
}
function actionOf(action) {
  const on = action.on ? nameOf(action.on) : "the page";
  const value = action.value ?? "";
  const prose = {
    click: `Click ${on}`,
    doubleClick: `Double-click ${on}`,
    rightClick: `Right-click ${on}`,
    hover: `Hover over ${on}`,
    fill: value === "" ? `Clear ${on}` : `Enter "${value}" in ${on}`,
    type: `Type "${value}" in ${on}`,
    select: `Choose "${value}" in ${on}`,
    check: `Tick ${on}`,
    uncheck: `Untick ${on}`,
    pickDate: `Pick ${value} in ${on}`,
    slide: `Slide ${on} to ${value}`,
    drag: `Drag ${on} onto ${action.to ? nameOf(action.to) : "the page"}`,
    press: `Press ${value} on ${on}`,
    upload: `Upload ${value} with ${on}`,
    goto: `Go to ${value}`,
    back: "Go back",
    reload: "Reload the page",
    switchUser: `Continue as ${value}`,
    wait: `Wait ${value} s`,
    resize: `Resize the window to ${value}`
  };
  return prose[action.do];
}
function claimOf(expectation) {
  const { value, values = [], n = 0 } = expectation;
  const on = expectation.on ? nameOf(expectation.on) : "the page";
  const to = expectation.not ? "not to" : "to";
  const quoted = (texts2, joint) => texts2.map((text) => `"${text}"`).join(joint);
  const texts = value === void 0 ? values : [value, ...values];
  const any = quoted(texts, " or ");
  const claims = {
    text: `${any} ${to} be shown`,
    count: `${any} ${to} be shown ${plural(n, "time")}`,
    order: `${quoted(texts, ", ")} ${to} be in this order`,
    delta: `the number by ${any} ${to} move by ${n}`,
    value: `${on} ${to} hold ${any}`,
    state: `${expectation.on ? on : "something"} ${to} be ${value}`,
    control: `a control named ${any} ${to} be there`,
    url: `the address ${to} hold ${any}`,
    event: `${expectation.not ? "no" : "a"} ${value}${values.length > 0 ? ` with ${quoted(values, " or ")}` : ""}`,
    refused: `that ${to} be refused`,
    changed: value === ANYTHING ? `anything ${to} happen` : `${on} ${to} change`,
    flaw: `${expectation.not ? "nothing" : "something"} to be ${value}`,
    judged: `${expectation.not ? "no" : "yes"} to: ${value}`
  };
  return claims[expectation.expect] + (expectation.in === void 0 ? "" : `, beside "${expectation.in}"`);
}

export {
  isAction,
  lastOf,
  layersOf,
  shownIn,
  pruned,
  withoutNotices,
  textOf,
  phrase,
  mentions,
  ANYTHING,
  evaluate,
  scopesOf,
  proseOf,
  claimOf
};
