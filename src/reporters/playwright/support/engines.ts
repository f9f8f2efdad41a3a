// Selector engines for what CSS cannot say. As parts of locators, they are retried like any other selector.
import type { Selectors } from '@playwright/test';
import { findModal } from './modal';
import { createReader, type Line, type Reader } from './reader';

export const NOTICE = ':is([role=alert], [role=status], [data-sonner-toast], [data-swipe-direction])';
const NAMES = ['top', 'dialog', 'row', 'near', 'beside', 'clickable', 'listed', 'attribute'] as const;

type Name = (typeof NAMES)[number];
type Query = (root: Element, ...patterns: RegExp[]) => Element[];

/** A selector for one of the engines. */
export const engine = (name: Name, ...patterns: RegExp[]): string =>
  `specgate-${name}=${JSON.stringify(patterns.map(({ source }) => source))}`;

/** Must be called before a page is opened. */
export async function registerEngines(selectors: Selectors): Promise<void> {
  const queries = `(${createQueries})((${createReader})(${JSON.stringify(NOTICE)}), ${findModal}, ${JSON.stringify(NOTICE)})`;
  for (const name of NAMES) {
    const content = `{
      queryAll(scope, body) {
        const root = scope instanceof Document ? scope.body : scope;
        return root ? ${queries}.${name}(root, ...JSON.parse(body).map((source) => new RegExp(source, 'i'))) : [];
      },
      query(scope, body) { return this.queryAll(scope, body)[0]; },
    }`;
    await selectors.register(`specgate-${name}`, { content });
  }
}

/** Runs in the page, as source text, so it may use nothing from outside its body. */
function createQueries(reader: Reader, modal: typeof findModal, notice: string): Record<Name, Query> {
  const { lines, ownLines, outward, isClickable, isRow, isRecord } = reader;
  const HEADING = 'h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]';
  const GROUP = `form, fieldset, dialog, nav, aside, header, footer, ul, ol, table, section:has(${HEADING}), [role=form],
    [role$=dialog], [role=region], [role=group], [role=navigation], [role=tabpanel], [role=list], [role=menu], ${notice}`;

  const isHeading = ({ element }: Line): boolean => element.closest(HEADING) !== null;
  const isContent = ({ kind, text }: Line): boolean => (kind === 'text' || kind === 'link') && /[\p{L}\d]/u.test(text);
  const says = (some: Line[], text: RegExp): boolean => some.some((line) => text.test(line.text));
  const isGroup = (element: Element): boolean => element.matches(GROUP) || isRecord(element);
  const siblingsOf = (element: Element): Element[] => [...(element.parentElement?.children ?? [])];
  const innermost = (all: Element[]): Element[] => {
    const outer = new Set(all.flatMap((it) => outward(it).slice(1)));
    return [...new Set(all)].filter((it) => !outer.has(it));
  };
  const indexIn = (some: Line[], control: Element): number =>
    some.findIndex(({ element, kind }) => control.contains(element) || (kind !== 'text' && element.contains(control)));

  function titleOf(record: Element): Line[] {
    const content = ownLines(record).filter(isContent);
    return (content.some(isHeading) ? content.filter(isHeading) : content).slice(0, 1);
  }

  /** A row's actions may be list items that repeat its title, as "Edit Milk" does, and its title may stand in a box. */
  function wholeRow(record: Element, text: RegExp, exact: RegExp): Element {
    const outer = outward(record).slice(1).find(isRecord);
    if (!outer) return record;
    const isAction = ownLines(record).every((line) => line.kind !== 'text' && !exact.test(line.text));
    return (isAction && says(ownLines(outer), text)) || (!isRow(record) && isRow(outer)) ? outer : record;
  }

  /** The largest parts of an element that hold no row. */
  function withoutRows(element: Element): Element[] {
    if (isRow(element)) return [];
    return ownLines(element).length === lines(element).length ? [element] : [...element.children].flatMap(withoutRows);
  }

  /** A heading and what follows it, up to the next heading of its level or a higher one. */
  function underHeading(heading: Element): Element[] {
    const level = Number(heading.localName[1]);
    const peers = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].slice(0, level).join();
    // A heading often shares a bar with a few buttons.
    const isBar = (it: Element): boolean =>
      lines(it).every((line) => heading.contains(line.element) || !isContent(line));
    const start = outward(heading).findLast((it) => isBar(it) && !it.matches('html, body')) ?? heading;
    const following = siblingsOf(start).slice(siblingsOf(start).indexOf(start) + 1);
    const end = following.findIndex((it) => it.matches(peers) || it.querySelector(peers));
    return [start, ...(end < 0 ? following : following.slice(0, end))];
  }

  function rowsIn(root: Element, text: RegExp, exact: RegExp): Element[] {
    const found = lines(root).filter((line) => text.test(line.text) && !line.element.closest(notice));
    const around = (test: (element: Element) => boolean): Element[] =>
      innermost(found.flatMap(({ element }) => outward(element).find((at) => at === root || test(at)) ?? []));
    const inRecords = found.flatMap(({ element }) => outward(element).find(isRecord) ?? []);
    const records = [...new Set(innermost(inRecords).map((it) => wholeRow(it, text, exact)))];
    const sections = (): Element[] =>
      around((it) => it.matches(`${GROUP}, main, [role=main]`)).filter((it) => it !== document.body);
    const headings = found.flatMap(({ element }) => element.closest('h1, h2, h3, h4, h5, h6') ?? []);
    const sharesSection = (heading: Element): boolean =>
      (heading.closest(`${GROUP}, main, body`)?.querySelectorAll(heading.localName).length ?? 0) > 1;
    if (records.length === 0 && headings.some(sharesSection)) return headings.flatMap(underHeading);
    const matches = records.length > 0 ? records : sections();
    const isExact = (element: Element): boolean => says(lines(element), exact);
    // In one list, the row "Milk" is meant, and not the row "Oat milk" beside it.
    const listsWithExact = new Set(matches.filter(isExact).map((it) => it.parentElement));
    return matches.flatMap((it) => {
      if (isExact(it)) return [it];
      if (listsWithExact.has(it.parentElement)) return [];
      // The rows of a section that merely mentions the text are about other things.
      const titles = isRecord(it) ? titleOf(it) : ownLines(it).filter(isHeading);
      return isRow(it) || says(titles, text) ? [it] : withoutRows(it);
    });
  }

  /** The heading that a control comes under, and the text between that or its last namesake and the control. */
  function linesBefore(control: Element): Line[] {
    const all = lines(document.body);
    const index = indexIn(all, control);
    const before = all.slice(0, Math.max(index, 0));
    const heading = before.findLastIndex(isHeading);
    const namesake = before.findLastIndex(({ kind, text }) => kind === all[index]?.kind && text === all[index].text);
    const isInOtherRow = ({ element }: Line): boolean =>
      outward(element).some((at) => !at.contains(control) && isRow(at));
    return before.filter((line, at) => (at === heading || at > Math.max(heading, namesake)) && !isInOtherRow(line));
  }

  function isNear(control: Element, [title, ...others]: RegExp[]): boolean {
    const groups = outward(control).filter(isGroup);
    const isAround = (text: RegExp): boolean =>
      groups.some((group) => says(ownLines(group), text)) || says(linesBefore(control), text);
    // A list item that holds only the control is not the control's row.
    const row = groups.find((it) => isRow(it) && ownLines(it).length > 1 && ownLines(it).some(isContent));
    if (!title || !(row ? says(ownLines(row), title) : isAround(title))) return false;
    // A row that has the title beats one that only mentions it.
    const hasTitle = (it: Element): boolean => isRow(it) && says(titleOf(it), title);
    return (!row || hasTitle(row) || !siblingsOf(row).some(hasTitle)) && others.every(isAround);
  }

  /** The text before a field or after a checkbox, or else the header of its column. */
  function labelsOf(field: Element): Line[] {
    const cell = field.closest('td');
    if (cell && lines(cell).length === 1) {
      const header = cell.closest('table')?.querySelector('tr:has(th)')?.children[cell.cellIndex];
      if (header) return lines(header);
    }
    const isToggle = field.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]');
    // A slider often shows its value between its label and itself.
    const offsets = isToggle ? [1, -1] : field.matches('[type=range], [role=slider]') ? [-2, -1] : [-1];
    for (const wrapper of outward(field).slice(1)) {
      const all = lines(wrapper).filter(({ text, kind, element }) => text || kind === 'field' || element === field);
      const index = indexIn(all, field);
      const beside = offsets.flatMap((offset) => all[index + offset] ?? []);
      const texts = beside.filter(({ kind, text }) => kind === 'text' && /\p{L}/u.test(text));
      if (index < 0 || texts.length > 0 || (beside.length > 0 && !isToggle)) return index < 0 ? [] : texts.slice(0, 1);
    }
    return [];
  }

  function captionOf(element: Element): string {
    const shown = lines(element).map(({ text }) => text);
    return element.getAttribute('aria-label') ?? shown.join(' ').trim();
  }

  return {
    top: (root) => [modal() ?? root],
    dialog(root) {
      const open = modal();
      return open ? [open] : [...root.querySelectorAll('dialog, [role$=dialog]')];
    },
    row(root, text = /$^/, exact = text) {
      const layers = root === document.body ? [modal() ?? [], root].flat() : [root];
      return layers.map((layer) => rowsIn(layer, text, exact)).find(({ length }) => length > 0) ?? [];
    },
    listed: (element) => (element.closest(notice) ? [] : [element]),
    attribute(control, value = /$^/) {
      const names = ['title', 'data-tooltip', 'name', 'data-testid', 'data-action', 'id'];
      return names.some((name) => value.test(control.getAttribute(name) ?? '')) ? [control] : [];
    },
    near: (control, ...texts) => (isNear(control, texts) ? [control] : []),
    beside: (field, label = /$^/) => (says(labelsOf(field), label) ? [field] : []),
    clickable(root, name = /$^/) {
      // A wrapper that does nothing but hold a control is that control.
      const isWrapper = (it: Element): boolean =>
        lines(it).length === 1 && lines(it).every(({ element, kind }) => element !== it && kind !== 'text');
      return [...root.querySelectorAll('*')].filter(
        (it) => it.checkVisibility() && isClickable(it) && !isWrapper(it) && name.test(captionOf(it)),
      );
    },
  };
}
