/** Selectors for what a `:hover` rule shows, by the property that hid it. */
type Revealed = Record<'display' | 'visibility' | 'opacity', string[]>;

const HIDING = { display: 'none', visibility: 'hidden', opacity: '0' } as const;

const revealedBySheet = new WeakMap<CSSStyleSheet, { rules: number; revealed: Revealed }>();

/** Whether a style rule shows this hidden element while the mouse is over it or over something around it. */
export function showsOnHover(element: Element, property: keyof Revealed): boolean {
  const root = element.getRootNode() as Document | ShadowRoot;
  return [...root.styleSheets, ...root.adoptedStyleSheets].some((sheet) =>
    revealedBy(sheet)?.[property].some((selector) => matches(element, selector)),
  );
}

function revealedBy(sheet: CSSStyleSheet): Revealed | undefined {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    // A sheet from another origin cannot be read.
    return undefined;
  }
  let known = revealedBySheet.get(sheet);
  if (known?.rules !== rules.length) {
    known = { rules: rules.length, revealed: { display: [], visibility: [], opacity: [] } };
    collect(rules, '', known.revealed);
    revealedBySheet.set(sheet, known);
  }
  return known.revealed;
}

function collect(rules: CSSRuleList, outer: string, revealed: Revealed): void {
  // This visits thousands of rules in every document, and indexing takes a fraction of the time of an iterator.
  for (let at = 0, end = rules.length; at < end; at++) {
    const rule = rules[at] as CSSRule;
    if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) continue;
    const selector = rule instanceof CSSStyleRule ? resolve(rule.selectorText, outer) : outer;
    if (selector.includes(':hover') && 'style' in rule) {
      for (const property of ['display', 'visibility', 'opacity'] as const) {
        const value = (rule.style as CSSStyleDeclaration).getPropertyValue(property);
        // An escaped colon is part of a class name, as in `.group-hover\:flex`.
        if (value && value !== HIDING[property]) revealed[property].push(selector.replace(/(?<!\\):hover/g, ':is(*)'));
      }
    }
    if ('cssRules' in rule) collect(rule.cssRules as CSSRuleList, selector, revealed);
  }
}

function resolve(selector: string, outer: string): string {
  return selector.includes('&') ? selector.replaceAll('&', `:is(${outer})`) : selector;
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // A style sheet may hold selectors that `matches` refuses.
    return false;
  }
}
