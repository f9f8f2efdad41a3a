// What comes and goes: toasts, native dialogs and validation, tabs, downloads and errors.
import type { BrowserContext, Request } from '@playwright/test';
import { NOTICE } from './engines';
import { findModal } from './modal';

export const MARK = 'test-event:';

/** Keeps what has happened since the user's last input. */
export class Events {
  list: { kind: string; text: string }[] = [];
  /** How to answer the next native dialog. Otherwise it is accepted. */
  answer: { dismiss?: boolean; text?: string } = {};
  /** The requests that the last input or load may have caused, and that are under way. */
  readonly pending = new Set<Request>();
  /** The status of each document, by its path. */
  readonly statuses = new Map<string, number>();
  /** Whether a request that writes has been made, whose answer may still send the page elsewhere. */
  hasWritten = false;
  /** Counts the times that a page or a frame has changed its address. */
  loads = 0;
  /** Counts every request and event. */
  total = 0;

  add(kind: string, text: string): void {
    this.list.push({ kind, text });
    this.total++;
  }

  #input(): void {
    this.list = [];
    // A read that was open before the input, such as a long poll, is no answer to it.
    for (const request of this.pending) if (request.method() === 'GET') this.pending.delete(request);
  }

  async watch(context: BrowserContext): Promise<void> {
    context.on('console', (message) => {
      const text = message.text();
      const [, kind, said = ''] = text.startsWith(MARK) ? (/:(\w+) (.*)/s.exec(text) ?? []) : [];
      if (kind === 'input') this.#input();
      else if (kind) this.add(kind, said);
      else if (message.type() === 'error' && !text.startsWith('Failed to load resource')) this.add('console', text);
    });
    context.on('dialog', (dialog) => {
      this.add('dialog', `${dialog.type()}: ${dialog.message()}`);
      const { dismiss, text = dialog.defaultValue() } = this.answer;
      (dismiss ? dialog.dismiss() : dialog.accept(text)).catch(() => {});
    });
    context.on('weberror', (thrown) => this.add('crash', String(thrown.error())));
    context.on('request', (request) => {
      this.total++;
      if (request.isNavigationRequest()) this.pending.clear();
      if (!['fetch', 'xhr', 'document'].includes(request.resourceType())) return;
      this.pending.add(request);
      this.hasWritten = request.isNavigationRequest() ? false : this.hasWritten || request.method() !== 'GET';
    });
    context.on('requestfinished', (request) => this.pending.delete(request));
    context.on('requestfailed', (request) => this.pending.delete(request));
    context.on('response', (response) => {
      if (response.request().isNavigationRequest())
        this.statuses.set(new URL(response.url()).pathname, response.status());
      if (response.status() >= 400) this.add('request', `${response.status()} ${response.url()}`);
    });
    for (const page of context.pages()) {
      page.on('framenavigated', () => this.loads++);
      page.on('download', (download) => this.add('download', download.suggestedFilename()));
      page.on('popup', (tab) => this.add('tab', tab.url()));
    }
    await context.addInitScript(`(${reportFromPage})(${JSON.stringify({ mark: MARK, notice: NOTICE })}, ${findModal})`);
  }
}

function reportFromPage({ mark, notice }: { mark: string; notice: string }, modal: typeof findModal): void {
  const log = console.debug;
  const report = (kind: string, text = ''): void => log(`${mark}${kind} ${text}`);
  for (const type of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(type, () => report('input'), true);
  // A dialog with no role may open by a style alone, which no observer would see. So `App.saw` asks.
  let modalBefore: Element | undefined;
  const noteModal = (): void => {
    modalBefore = modal();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteModal, true);
  addEventListener(mark, () => {
    const now = modal();
    if (now && now !== modalBefore) report('dialog', now.textContent ?? '');
    modalBefore = now;
  });
  // Playwright sets selects and dates by script.
  addEventListener('input', ({ isTrusted }) => isTrusted || report('input'), true);
  addEventListener(
    'invalid',
    ({ target }) => report('validation', (target as HTMLInputElement).validationMessage),
    true,
  );
  addEventListener('copy', () => report('clipboard', String(getSelection())), true);
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => report('clipboard', text);

  const open = new WeakSet<Element>();
  new MutationObserver((changes) => {
    const touched = changes.flatMap(({ target, addedNodes }) => [
      (target instanceof Element ? target : target.parentElement)?.closest(notice),
      ...[...addedNodes].flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll(notice)] : [])),
    ]);
    for (const element of new Set(touched)) {
      const text = element?.matches(notice) && element.checkVisibility() && element.textContent?.trim();
      // A live region that is hidden from sight repeats a toast later, when it is no news.
      if (text && element?.clientWidth !== 1) report('notice', text);
    }
    for (const dialog of document.querySelectorAll('dialog, [role$=dialog]')) {
      if (!dialog.checkVisibility()) open.delete(dialog);
      else if (!open.has(dialog) && open.add(dialog)) report('dialog', dialog.textContent ?? '');
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['open', 'hidden'] });
}
