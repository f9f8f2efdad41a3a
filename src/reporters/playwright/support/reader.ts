// Runs in the page, as source text, so it may use nothing from outside its body.

/** A run of text, or one control. */
export interface Line {
  text: string;
  element: Element;
  kind: 'text' | 'link' | 'button' | 'field';
}

export interface Reader {
  /** What an element shows, in reading order. */
  lines(element: Element): Line[];
  /** The same without the lines of the rows and notices inside it. */
  ownLines(element: Element): Line[];
  /** The element and its ancestors, innermost first. */
  outward(element: Element): Element[];
  /** Takes clicks, though it has no role that says so. */
  isClickable(element: Element): boolean;
  /** One of a list: by its markup, or as one of several like boxes. */
  isRow(element: Element): boolean;
  /** A row, or a box that stands alone. */
  isRecord(element: Element): boolean;
}

/** Reads the page as lines and rows. It remembers what it has read, so it serves one query. */
export function createReader(notice: string): Reader {
  const ROW = 'tr, li, article, [role=row], [role=listitem], [role=article]';
  const BUTTON =
    'button, summary, [type=submit], [type=button], [role=button], [role=tab], [role^=menuitem], [role=option]';
  const FIELD = `input, select, textarea, [contenteditable=true], [role=textbox], [role=checkbox], [role=radio],
    [role=switch], [role=slider], [role=spinbutton], [role=combobox]:not(:has(input:not([type=hidden])))`;
  const LINK = 'a[href], [role=link]';

  function memoized<T>(compute: (element: Element) => T): (element: Element) => T {
    const known = new Map<Element, T>();
    return (element) => (known.has(element) ? known : known.set(element, compute(element))).get(element) as T;
  }
  const style = memoized((element) => getComputedStyle(element));
  const parentOf = (element: Element): Element | undefined =>
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  const outward = (element?: Element): Element[] => (element ? [element, ...outward(parentOf(element))] : []);

  function childrenOf(element: Element): Node[] {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
  }

  function isClickable(element: Element): boolean {
    const parent = parentOf(element);
    if (!parent || (element as HTMLLabelElement).control) return false;
    const startsPointer = style(element).cursor === 'pointer' && style(parent).cursor !== 'pointer';
    // Roots and panels listen too, only to delegate.
    const listens = (element as HTMLElement).onclick && !element.querySelector(`${FIELD}, ${BUTTON}, ${LINK}, h1`);
    return Boolean(startsPointer || listens) && !element.matches(FIELD) && !element.closest(`${BUTTON}, ${LINK}`);
  }

  function kindOf(element: Element): Line['kind'] {
    if (element.matches(BUTTON)) return 'button';
    if (element.matches(FIELD)) return 'field';
    return element.matches(LINK) || isClickable(element) ? 'link' : 'text';
  }

  /** Bold words are part of the sentence. A badge or a label is a line of its own. */
  function flowsWithText(element: Element): boolean {
    const { display, marginLeft, marginRight, paddingLeft } = style(element);
    const isTight = [marginLeft, marginRight, paddingLeft].every((gap) => gap === '0px');
    return display === 'inline' && isTight && !element.matches('label, br, svg') && kindOf(element) === 'text';
  }

  function contentOf(element: Element): Line[] {
    const found: Line[] = [];
    let run = '';
    const endRun = (): void => {
      const text = run.replace(/\s+/g, ' ').trim();
      if (text && style(element).visibility === 'visible') found.push({ text, element, kind: 'text' });
      run = '';
    };
    const collect = (node: Node): void => {
      if (node instanceof Text) run += node.data;
      if (!(node instanceof Element) || style(node).display === 'none') return;
      if (flowsWithText(node)) childrenOf(node).forEach(collect);
      else {
        endRun();
        for (const line of lines(node)) found.push(line);
      }
    };
    childrenOf(element).forEach(collect);
    endRun();
    return found;
  }

  const lines = memoized((element): Line[] => {
    if (style(element).display === 'none' || element.matches('svg, noscript')) return [];
    const kind = kindOf(element);
    if (kind === 'field')
      return [{ text: element.matches('[type=text]') ? (element as HTMLInputElement).value : '', element, kind }];
    const content = contentOf(element);
    // A control that holds more than a caption is a card.
    if (kind === 'text' || content.length > 2 || content.some((line) => line.kind !== 'text')) return content;
    const caption = content.map(({ text }) => text).join(' ');
    return [{ text: caption || (element.getAttribute('aria-label') ?? ''), element, kind }];
  });

  /** The lines, with a field and its label counted as one. */
  function partsOf(element: Element): Line[] {
    const all = lines(element);
    const isLabel = (line: Line, index: number): boolean =>
      line.kind === 'text' && all[index + 1]?.kind === 'field' && (all.length === 2 || line.element.matches('label'));
    return all.filter((line, index) => !isLabel(line, index));
  }

  function areAlike(one: Element, other: Element): boolean {
    if (one.localName !== other.localName || one.firstElementChild?.localName !== other.firstElementChild?.localName)
      return false;
    const shared = [...one.classList].filter((name) => other.classList.contains(name)).length;
    const counts = [one.classList.length, other.classList.length];
    if (shared * 2 < Math.max(...counts) && !(shared > 0 && shared === Math.min(...counts))) return false;
    const [mine, theirs] = [partsOf(one), partsOf(other)];
    // The rows of a form repeat too, but each holds different things.
    const startsWithField = mine[0]?.kind === 'field' && !mine[0].element.matches('[type=checkbox], [role=checkbox]');
    return theirs.length > 1 && mine[0]?.kind === theirs[0]?.kind && !startsWithField;
  }

  /** A list that a search has narrowed to one row repeats nothing, so only its class names show what it is. */
  function isOnlyEntry({ className, parentElement: list }: Element): boolean {
    if (list?.childElementCount !== 1 || !/\b(?:item|entry|row)\b/i.test(className)) return false;
    return /\b(?:list|items|results)\b/i.test(`${list.id} ${list.className}`);
  }

  function isBox(element: Element): boolean {
    const { borderTopWidth, borderRightWidth, borderBottomWidth, boxShadow, borderTopLeftRadius, backgroundColor } =
      style(element);
    const isDrawn =
      ![borderTopWidth, borderRightWidth, borderBottomWidth].includes('0px') ||
      boxShadow !== 'none' ||
      (borderTopLeftRadius !== '0px' && backgroundColor !== 'rgba(0, 0, 0, 0)');
    return isDrawn && partsOf(element).length > 1 && partsOf(element).some(({ kind }) => kind === 'text');
  }

  const mayBeCard = (element: Element): boolean =>
    !element.matches('html, body, td, th, thead, tbody, table, ul, ol, form, [role$=cell], [role=rowgroup]') &&
    partsOf(element).length > 1 &&
    lines(element).some(({ kind }) => kind === 'text' || kind === 'link');

  function neighbour(element: Element, side: 'previousElementSibling' | 'nextElementSibling'): Element[] {
    let at = element[side];
    while (at && lines(at).length === 0) at = at[side];
    return at ? [at] : [];
  }

  const isRow = memoized((element) => {
    if (element.matches(ROW)) return true;
    if (!mayBeCard(element)) return false;
    const beside = [...neighbour(element, 'previousElementSibling'), ...neighbour(element, 'nextElementSibling')];
    return isOnlyEntry(element) || beside.some((other) => areAlike(element, other) || [element, other].every(isBox));
  });

  function ownLines(element: Element): Line[] {
    return lines(element).filter((line) => {
      const path = outward(line.element);
      return !path.slice(0, path.indexOf(element)).some((at) => isRow(at) || at.matches(notice));
    });
  }

  const isRecord = (element: Element): boolean => isRow(element) || (mayBeCard(element) && isBox(element));
  return { lines, ownLines, outward, isClickable, isRow, isRecord };
}
