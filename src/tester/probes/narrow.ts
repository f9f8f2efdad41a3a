import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { isRecord } from '../../schema/roles.ts';
import type { Expectation } from '../../schema/step.ts';
import { clip, fold } from '../../utils/text.ts';
import { routeOf } from '../explore/feature.ts';
import { stableName } from '../page/phrases.ts';
import { type Place, placesOf } from '../page/places.ts';
import { UNIQUE_WORD } from '../values.ts';
import {
  firstTried,
  gather,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from './recorder.ts';
import { does } from './words.ts';

const PHONE = '375x667';
const MAX_PAGES = 2;
const MAX_MENUS = 3;
/** Once the app has a menu for narrow screens, the control need not show by itself. */
const MENUS = ['menu', 'navigation', '菜单'];

/** Expects the controls of a page to be there on a phone too, if only in a menu. Reports the first that is not. */
export async function probeNarrow(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  if (!context.rules.has('narrow-screens')) return [];
  const pages = visits.filter(({ screen }) => !screen.state.behind);
  const chosen = firstTried(context, ['narrow', MAX_PAGES], pages, ({ screen }) => routeOf(screen.state.url));
  const found = await gather(
    chosen.map((visit) =>
      recordProbe(context, { ...visit, readOnly: true }, (recorder) => probePage(context, recorder, visit)),
    ),
  );
  return found.slice(0, 1);
}

async function probePage({ claimOf }: ProbeContext, recorder: ProbeRecorder, { screen }: Visit): Promise<ProbeCheck[]> {
  const wide = recorder.state;
  const before = placesOf(wide.root);
  let lost = before.filter((place) => matters(place, wide) && screen.covers([place.node])).map(({ node }) => node);
  await recorder.take({ do: 'resize', value: PHONE });
  const narrow = recorder.state;
  const keepLost = (): void => {
    lost = lost.filter((node) => !isOffered(node, recorder.state));
  };
  keepLost();
  const failures = new Map(
    lost.map((node) => {
      const name = stableName(node.name);
      const isCut = [...walk(narrow.root)].some(({ ref }) => ref === node.ref);
      const expectation: Expectation = isCut
        ? { expect: 'flaw', not: true, on: recorder.attempt.record(node.ref ?? '').on, value: 'clipped' }
        : { expect: 'control', values: [name, ...MENUS] };
      return [node, recorder.failed(claimOf('narrow', pageName(wide), clip(name, 60)), expectation)];
    }),
  );
  const menus = placesOf(narrow.root).filter(
    ({ node }) =>
      /^(?:button|clickable|combobox)$/.test(node.role) &&
      !does.destroy(node.name) &&
      (does.openMenu(node.name) || !before.some((place) => place.node.ref === node.ref)),
  );
  // With so many ways in, the control is taken to be behind one of them.
  if (menus.length > MAX_MENUS) return [];
  for (const { node } of menus) {
    if (lost.length === 0) break;
    if (recorder.state.behind) await recorder.take({ do: 'press', value: 'Escape' });
    await recorder.click(node);
    keepLost();
  }
  return lost.flatMap((node) => failures.get(node) ?? []).slice(0, 1);
}

/** A way to another page of the app, or a named button or field. A shortcut for large screens may well be left out. */
function matters({ node, within }: Place, { url }: PageState): boolean {
  const { role, name, href, via, states } = node;
  if (!/\p{L}{2}/u.test(name) || UNIQUE_WORD.test(name) || isRecord(node) || within === 'contentinfo') return false;
  if (states?.some((state) => ['clipped', 'disabled', 'hover-only', 'current'].includes(state))) return false;
  if (role === 'link') return !!href?.startsWith('/') && !href.includes('#') && href !== '/' && href !== url;
  return role === 'tab' || (role === 'button' && via === undefined && !does.layOut(name));
}

/** The same element, or another with its address or its name. A label may give way to an icon. */
function isOffered({ ref, href, name }: PageNode, { root }: PageState): boolean {
  const isSame = (other: PageNode): boolean =>
    other.ref === ref ||
    (href !== undefined && other.href === href) ||
    [other.name, ...(other.field?.options ?? [])].some((text) => fold(text).includes(fold(stableName(name))));
  return [...walk(root)].some((other) => other.ref && !other.states?.includes('clipped') && isSame(other));
}
