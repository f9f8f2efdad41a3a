import type { ElementHandle, Frame, Page } from 'playwright-core';
import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { lostDocument, within } from './errors.ts';
import { evaluateJson, evaluateUntraced } from './evaluate.ts';
import source from './inpage/snapshot.ts?script';
import { type FrameView, READER, type SourcedNode } from './inpage/view/protocol.ts';

/** For `context.addInitScript`. It must run before the app does, to see closed shadow roots and revealed passwords. */
export const snapshotScript: string = source;

export interface ReadOptions {
  /** The target's origin. Addresses on it are given as paths. */
  origin: string;
  /** Whether the harness stopped the request for this URL. */
  isBlocked(url: string): boolean;
}

/** Each frame numbers its refs from its own multiple of this, so a ref says which frame it is in. */
const REFS_PER_FRAME = 1_000_000;
const MAX_FRAME_DEPTH = 4;
/** A frame that hangs must not take the page around it along. */
const FRAME_TIMEOUT_MS = 15_000;

const framesByPage = new WeakMap<Page, Frame[]>();

/** Reads the page and its frames. It takes one round trip when there are no frames. */
export async function readPage(page: Page, options: ReadOptions): Promise<PageState> {
  const { sources: _, ...state } = await readFrame(page.mainFrame(), options, 0);
  return state;
}

/** The element that has this ref, or null when the ref is malformed or its element has left the page. */
export async function elementOf(page: Page, ref: string): Promise<ElementHandle<Element> | null> {
  const frame = frameOf(page, ref);
  if (!frame || frame.isDetached()) return null;
  const handle = await frame.evaluateHandle(`globalThis.${READER}?.element("${ref}")`);
  const element = handle.asElement();
  if (!element) await handle.dispose();
  return element as ElementHandle<Element> | null;
}

/** Runs a function on the element that has this ref. Undefined when the top frame has no such element. */
export async function withTopElement<Result, Given = undefined>(
  page: Page,
  ref: string,
  run: (element: Element, given: Given) => Result | Promise<Result>,
  given?: Given,
): Promise<Result | undefined> {
  if (frameOf(page, ref) !== page.mainFrame()) return undefined;
  const call = `(element) => (${run})(element, ${JSON.stringify(given)})`;
  return evaluateJson(page.mainFrame(), `[globalThis.${READER}?.element("${ref}")].filter(Boolean).map(${call})[0]`);
}

function frameOf(page: Page, ref: string): Frame | undefined {
  if (!/^e[1-9]\d{0,11}$/.test(ref)) return undefined;
  return framesOf(page)[Math.floor(Number(ref.slice(1)) / REFS_PER_FRAME)];
}

function framesOf(page: Page): Frame[] {
  const frames = framesByPage.get(page) ?? [page.mainFrame()];
  framesByPage.set(page, frames);
  return frames;
}

async function readFrame(frame: Frame, options: ReadOptions, depth: number): Promise<FrameView> {
  const frames = framesOf(frame.page());
  if (!frames.includes(frame)) frames.push(frame);
  const call = `globalThis.${READER}?.read(${JSON.stringify(options.origin)}, ${frames.indexOf(frame) * REFS_PER_FRAME})`;
  // One JSON string crosses many times faster than the same tree through Playwright's serialiser.
  const json =
    (await evaluateUntraced<string | undefined>(frame, call)) ?? (await frame.evaluate<string>(`${source};${call}`));
  const view: FrameView = JSON.parse(json);
  if (view.sources.length === 0) return view;

  const nodes = [view.root, view.behind].flatMap((layer) => (layer ? ([...walk(layer)] as SourcedNode[]) : []));
  for (const node of nodes) {
    const url = node.source === undefined ? undefined : view.sources[node.source];
    delete node.source;
    if (url !== undefined && options.isBlocked(url)) markNotLoaded(node);
    else if (node.role === 'iframe' && depth < MAX_FRAME_DEPTH) await fillFrame(frame.page(), node, options, depth + 1);
  }
  return view;
}

function markNotLoaded(node: PageNode): void {
  node.states = [...(node.states ?? []).filter((state) => state !== 'broken'), 'not-loaded'];
}

async function fillFrame(page: Page, node: PageNode, options: ReadOptions, depth: number): Promise<void> {
  const element = await elementOf(page, node.ref ?? '');
  const frame = await element?.contentFrame();
  await element?.dispose();
  // A lazy frame has no document yet, and reading it would wait for one.
  if (!frame || frame.url() === '') return markNotLoaded(node);
  if (frame.url().startsWith('chrome-error:')) {
    node.states = [...(node.states ?? []), 'broken'];
    return;
  }
  const reading = readFrame(frame, options, depth).catch((error) => {
    // A frame may navigate or be removed while it is read. The next read of the page will have it.
    if (!lostDocument(error) && !frame.isDetached()) throw error;
  });
  const view = await within(FRAME_TIMEOUT_MS, reading);
  if (!view) return markNotLoaded(node);
  const children = view.behind ? [view.root] : view.root.children;
  if (children) node.children = children;
}
