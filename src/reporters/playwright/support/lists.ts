// Reads lists, tables and options, for assertions that no locator can make.
// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts
import type { Locator, Page } from '@playwright/test';
import { saysEmpty } from '../../../utils/matching/messages.ts';
import { numberBeside } from '../../../utils/matching/numbers.ts';
import { compareOptions } from '../../../utils/matching/options.ts';
import { checkOrder, isAmount, starsIn, timeIn } from '../../../utils/matching/sorting.ts';
import { named, phrase } from './locators';
import { settings } from './settings';

interface List {
  /** The markup of the list and of its rows, by which it is known once it has one row or none. */
  shape: string;
  title: string;
  columns: string[];
  rows: { lines: string[]; cells: string[]; title: string }[];
}

/** The list that each name last meant, by the page's path and that name. */
const known = new WeakMap<Page, Map<string, List>>();

/** The list that has this heading, label, column or row, or else the page's main list. Nothing when that is in doubt. */
async function listOf(page: Page, name?: string): Promise<List | undefined> {
  const memory = known.get(page) ?? new Map<string, List>();
  known.set(page, memory);
  const key = `${new URL(page.url()).pathname} ${name}`;
  const last = memory.get(key);
  const { lists, lines } = await page.evaluate(readLists, last?.shape);
  const has = (text: string): boolean => name === undefined || phrase(name).test(text);
  const bare = (title: string): string => title.replace(/\d/g, '');
  const tests: ((list: List) => boolean)[] = last
    ? [({ shape, title }) => shape === last.shape && (name === undefined || bare(title) === bare(last.title))]
    : [({ title, columns }) => [title, ...columns].some(has), ({ rows }) => rows.some((row) => row.lines.some(has))];
  const size = ({ rows }: List): number => rows.flatMap((row) => row.lines).join('').length;
  const [list, rival] = (tests.map((test) => lists.filter(test)).find(({ length }) => length > 0) ?? [])
    .map((it) => ({ ...it, rows: it.rows.filter((row) => row.lines.length > 3 || !saysEmpty(row.lines[0] ?? '')) }))
    .sort((a, b) => size(b) - size(a));
  if (!list) return last || lines.some(saysEmpty) ? { shape: '', title: '', columns: [], rows: [] } : undefined;
  if (rival && (rival.shape === list.shape || size(rival) * 2 > size(list))) return undefined;
  memory.set(key, list);
  return list;
}

function readLists(knownShape: string | undefined): { lists: List[]; lines: string[] } {
  const textOf = (element: Element | null | undefined): string => (element as HTMLElement)?.innerText?.trim() ?? '';
  const linesOf = (element: Element): string[] =>
    textOf(element)
      .split(/\s*[\n\t]\s*/)
      .filter(Boolean);
  const markOf = (element: Element): string => `${element.localName}.${element.classList[0] ?? ''}`;
  const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
  const headings = [...document.querySelectorAll(HEADING)].filter((it) => it.checkVisibility());
  const boxes = [...document.body.querySelectorAll('*')].filter(
    (box) => !box.closest('nav, header, footer, aside, thead, tfoot, tr, [role=row]') && box.checkVisibility(),
  );
  const found = boxes.flatMap((box) => {
    const table =
      box.matches('tbody, [role=rowgroup], [role=table], [role=grid]') &&
      box.closest('table, [role=table], [role=grid]');
    const columns = table
      ? [...table.querySelectorAll('thead th, tr:not(:has(td)) > th, [role=columnheader]')].map(textOf)
      : [];
    const children = [...box.children].filter((it) => it.checkVisibility() && textOf(it) !== '');
    const isRow = (it: Element): boolean =>
      table
        ? it.querySelectorAll(':scope > :is(td, th[scope=row], [role$=cell])').length >=
          Math.min(2, columns.length || 1)
        : it.matches('li, article, [role=listitem]') ||
          (linesOf(it).length > 1 && !it.matches('form, section, table, ul, ol') && !it.querySelector('form, table'));
    const candidates = children.filter(isRow);
    const shapeOf = (it?: Element): string => `${box.localName} ${box.className} ${table ? columns : it && markOf(it)}`;
    const isRepeated = (it: Element): boolean =>
      candidates.some((other) => other !== it && markOf(other) === markOf(it));
    const rows = candidates.filter(
      (it) => table || it.matches('li, [role=listitem]') || isRepeated(it) || shapeOf(it) === knownShape,
    );
    const isTile = (it: Element): boolean =>
      it.matches('div:not(:has(a, button, input))') && linesOf(it).length < 5 && /^\d[\d.,]*%?$/m.test(textOf(it));
    if (!table && rows.every(isTile)) return [];
    const before = headings.filter(
      (it) => it.compareDocumentPosition(rows[0] ?? box) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const label = (table || box).getAttribute('aria-label') ?? (table ? textOf(table.querySelector('caption')) : '');
    return [{ rows, columns, shape: shapeOf(rows[0]), title: label || textOf(before.at(-1)) }];
  });
  // Of two lists within each other, the inner one counts if it is most of the outer one, as the cards of a board are.
  const size = (rows: Element[]): number => rows.map(textOf).join('').length;
  const isWithin = (inner: Element[], outer: Element[]): boolean =>
    inner !== outer && outer.some((row) => row.contains(inner[0] ?? null));
  const records = found.filter(({ rows }) => {
    const inner = found.filter(
      (other) => isWithin(other.rows, rows) && other.rows.every((it) => linesOf(it).length > 1),
    );
    return size(inner.flatMap((it) => it.rows)) <= size(rows) * 0.6 || !rows.every((it) => it.querySelector(HEADING));
  });
  const lists = records
    .filter(({ rows }) => !records.some((outer) => isWithin(rows, outer.rows)))
    .map((list) => ({
      ...list,
      rows: list.rows.map((row) => ({
        lines: linesOf(row),
        cells: [...row.children].map(textOf),
        title: textOf(row.querySelector(HEADING)) || (linesOf(row)[0] ?? ''),
      })),
    }));
  return { lists, lines: linesOf(document.body) };
}

/** How many rows the list has, or how many of them hold a text. */
export async function rowCount(page: Page, list?: string, text?: string): Promise<number | undefined> {
  const rows = (await listOf(page, list))?.rows;
  return rows?.filter(({ lines }) => text === undefined || phrase(text).test(lines.join('\n'))).length;
}

/** Whether a row holds any of the texts. 1 is the first row, and -1 the last. Nothing when there is no such row. */
export async function rowHas(
  page: Page,
  list: string | undefined,
  position: number,
  ...texts: string[]
): Promise<boolean | undefined> {
  const row = (await listOf(page, list))?.rows.at(position > 0 ? position - 1 : position);
  return row && phrase(...texts).test(row.lines.join('\n'));
}

/** Whether the rows are sorted by a column or a label. Nothing unless two of them differ in it. */
export async function isSorted(
  page: Page,
  list: string | undefined,
  key: string,
  direction: 'ascending' | 'descending',
): Promise<boolean | undefined> {
  const { rows = [], columns = [] } = (await listOf(page, list)) ?? {};
  const reader = { locale: settings.locale, now: new Date(await page.evaluate(() => Date.now())) };
  const exact = columns.findIndex((title) => named(key).test(title));
  const column = exact >= 0 ? exact : columns.findIndex((title) => phrase(key).test(title));
  const values = rows.map(({ lines, cells, title }) => {
    if (column >= 0) return cells[column];
    const dates = lines.filter((line) => timeIn(line, reader) !== undefined);
    if (/^(?:title|name)$/i.test(key)) return title;
    if (/^price$/i.test(key)) return lines.find(isAmount);
    if (/^date$/i.test(key)) return dates[0];
    if (/^(?:stars|rating)$/i.test(key)) return lines.map(starsIn).find((it) => it !== undefined);
    return dates.find((line) => phrase(key).test(line)) ?? numberBeside(lines.join('\n'), phrase(key), reader.locale);
  });
  const texts = values.map((value) => String(value ?? ''));
  return checkOrder(texts, direction === 'descending', reader).sorted;
}

/** Whether a select, or else the open list, offers all of the names, only those, or any. Nothing when it has no options. */
export async function offers(
  scope: Locator,
  how: 'all' | 'only' | 'any',
  ...names: string[]
): Promise<boolean | undefined> {
  const open = scope.page().locator('[role=option], [role^=menuitem]').filter({ visible: true });
  const isSelect = await scope.first().evaluate((element) => element.localName === 'select');
  const own = scope.locator('option:not([hidden]), input[type=radio], [role=radio], [role=tab]');
  const options = await (isSelect || (await open.count()) === 0 ? own : open).evaluateAll((all) =>
    all
      .filter((it) => !it.matches(':disabled, [aria-disabled=true]'))
      .map((it) => ((it as HTMLInputElement).labels?.[0] ?? it).textContent?.trim() ?? ''),
  );
  if (options.length === 0) return undefined;
  const { missing, others } = compareOptions(options, names);
  return how === 'any' ? missing.length < names.length : missing.length + (how === 'only' ? others.length : 0) === 0;
}
