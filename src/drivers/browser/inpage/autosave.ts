// An editor that saves by itself races the next step: its request can cross a click on Save, and create the record twice.
// So an autosave is sent only while a step is waiting for the page, and the step waits for its answer. To the app, that
// is a slow network.

import { wrap } from './dom.ts';
import { realTimeout } from './timers.ts';
import { work } from './work.ts';

const INPUTS = ['input', 'change', 'click', 'keydown', 'submit', 'beforeunload', 'pagehide'];
/** A write that follows an input this closely is the input's own. */
const OWN_WRITE_MS = 250;
/** A click submits its form in a later task, so an autosave first gives the page this long to start leaving. */
const LEAVE_DELAY_MS = 50;
/** A page that is still there this long after it asked for another, and is being waited for, has stayed. */
const STAYED_MS = 1000;
/** No step may come for long, as when a model is thinking or a person has taken over. */
const MAX_HOLD_MS = 5000;

/** The longest word of each field that has been edited. */
const typedWords = new Map<EventTarget, string>();
const held = new Set<() => void>();
let lastBody = '';
let lastInputAt = Number.NEGATIVE_INFINITY;
let leftAt: number | undefined;
let waits = 0;

export function trackAutosaves(): void {
  for (const type of INPUTS) addEventListener(type, noteInput, true);
  addEventListener('beforeunload', () => {
    leftAt = performance.now();
  });

  wrap(window, 'fetch', (proceed, [, init]) => {
    if (init?.keepalive || !mustWait(init?.body)) return proceed();
    return new Promise((resolve) => hold(() => resolve(proceed())));
  });

  const synchronous = new WeakSet<XMLHttpRequest>();
  const unsent = new WeakMap<XMLHttpRequest, () => void>();
  wrap(XMLHttpRequest.prototype, 'send', (proceed, [body], request) => {
    if (synchronous.has(request) || !mustWait(body)) return proceed();
    return void unsent.set(request, hold(proceed));
  });
  // Only a request that has been sent can be cancelled.
  for (const name of ['open', 'abort'] as const) {
    wrap(XMLHttpRequest.prototype, name, (proceed, args, request) => {
      unsent.get(request)?.();
      if (args.length > 2 && !args[2]) synchronous.add(request);
      return proceed();
    });
  }
}

/** Runs one of a step's waits, during which autosaves are sent. */
export async function withAutosaves<T>(wait: () => Promise<T>): Promise<T> {
  if (leftAt !== undefined && performance.now() - leftAt > STAYED_MS) leftAt = undefined;
  waits++;
  if (held.size > 0) sendSoon();
  try {
    return await wait();
  } finally {
    waits--;
  }
}

function noteInput(event: Event): void {
  lastInputAt = performance.now();
  const [field] = event.composedPath();
  if (event.type !== 'input' || !(field instanceof HTMLElement)) return;
  const text = 'value' in field ? String(field.value) : (field.textContent ?? '');
  const [word] = text.match(/[\p{L}\d]{3,}/gu)?.sort((a, b) => b.length - a.length) ?? [];
  if (word) typedWords.set(field, word);
}

/** An autosave carries what was typed, and follows no input. A poll may do both, but sends the same body each time. */
function mustWait(body: unknown): boolean {
  if (typedWords.size === 0 || !body) return false;
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const text = isForm ? [...body.values()].join(' ') : typeof body === 'string' ? body : '';
  const isTyped = [...typedWords.values()].some((word) => text.includes(word) || text.includes(encodeURI(word)));
  const isNew = isTyped && text !== lastBody;
  if (isTyped) lastBody = text;
  if (work.inBackground) return isNew;
  const isOwn = performance.now() - lastInputAt < OWN_WRITE_MS || (waits > 0 && leftAt === undefined);
  if (isNew && !isOwn) return true;
  // An older autosave must not overwrite what the user saves now.
  sendHeld();
  return false;
}

/** Returns a function that sends the request at once, if it is still held. */
function hold(send: () => void): () => void {
  const sendOnce = (): void => {
    if (held.delete(sendOnce)) asForeground(send);
  };
  held.add(sendOnce);
  if (waits > 0) sendSoon();
  else realTimeout(sendHeld, MAX_HOLD_MS);
  return sendOnce;
}

function sendSoon(): void {
  const end = asForeground(() => work.start('autosave'));
  realTimeout(() => {
    sendHeld();
    end();
  }, LEAVE_DELAY_MS);
}

/** A page that is leaving has had its form submitted, so what it still holds is lost with it. */
function sendHeld(): void {
  if (leftAt === undefined) for (const send of held) send();
}

function asForeground<T>(run: () => T): T {
  const { inBackground } = work;
  work.inBackground = false;
  try {
    return run();
  } finally {
    work.inBackground = inBackground;
  }
}
